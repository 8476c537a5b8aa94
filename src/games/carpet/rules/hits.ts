// An attack's roll, and what hits do.

import { lowest, membersOf, type Bits } from '../../../engine/bits.ts';
import { rollDie, type Chance } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import { drawAmong, win } from '../../../engine/results.ts';
import { wipeMarks } from '../../../inventions/progress.ts';
import { happen, PREVENTED } from '../../../inventions/run.ts';
import { NOTHING } from '../../../inventions/scene.ts';
import { attackBonus, hitsFrom, numberToHit } from './combat.ts';
import { tagOf, type CarpetStory } from './events.ts';
import { hexName, NOWHERE } from './hex.ts';
import { itemIds, itemsTold, itemTold } from './kit.ts';
import { areRivals, isInBattle, seatsInBattle, teamOf, withTeamMates } from './sides.ts';
import { breakRanks, everyFigure, figuresOf, inPlay, isFighting, place } from './state.ts';
import type { CarpetState, Figure } from './state.ts';

/** What one hit does. */
export type Blow = 'warded' | 'felled' | 'restored' | 'removed';

/** Harm on its way to a figure. A scene is one, given its `by`. */
export interface Harm {
  readonly state: CarpetState;
  readonly chance: Chance;
  readonly story: CarpetStory;
  /** The figure that does it, if one does. */
  readonly by: Figure | undefined;
}

function befall({ state, chance, story, by }: Harm, moment: string, target: Figure): number {
  return happen(state, moment, target.piece, chance, story, by?.piece ?? NOTHING);
}

/** An attack that has been paid for, or is free. */
export function strike(harm: Harm, attacker: Figure, target: Figure): void {
  happen(harm.state, 'attacks', attacker.piece, harm.chance, harm.story, target.piece);
  rollAttack(harm, attacker, target);
  befall(harm, 'was-attacked', target);
}

export function rollAttack(harm: Harm, attacker: Figure, target: Figure): void {
  const { state, chance, story } = harm;
  if (state.result || !isFighting(attacker) || !isFighting(target)) return;
  const { die } = attacker.role;
  const roll = rollDie(chance, die);
  const bonus = attackBonus(state, attacker, target);
  const hitOn = numberToHit(state, target, attacker);
  const hits = hitsFrom(roll + bonus, hitOn);
  story?.tell({
    type: 'attack',
    figure: tagOf(attacker),
    target: tagOf(target),
    weapon: attacker.weapon,
    die,
    roll,
    bonus,
    hitOn,
    hits,
  });

  if (hits > 0) landAttack(harm, attacker, target, hits);
  else happen(state, 'misses', attacker.piece, chance, story, target.piece);
}

/** Gives what the last of the hits did, or null if none landed. */
export function landAttack(
  harm: Harm,
  attacker: Figure,
  target: Figure,
  rolled: number,
): Blow | null {
  const { state, chance, story } = harm;
  const hits = happen(state, 'hits', attacker.piece, chance, story, target.piece, rolled);
  const blow = landHits(harm, target, hits);
  happen(state, 'has-hit', attacker.piece, chance, story, target.piece);
  return blow;
}

/** One at a time. Any that are left when the figure is saved from removal are lost. */
export function landHits(harm: Harm, target: Figure, hits: number): Blow | null {
  let blow: Blow | null = null;
  for (let left = hits; left > 0 && blow !== 'restored'; left--) {
    if (harm.state.result || !isFighting(target)) break;
    blow = hit(harm, target);
  }
  return blow;
}

function hit(harm: Harm, target: Figure): Blow {
  const { used } = harm.state;
  if (befall(harm, 'would-be-hit', target) === PREVENTED) {
    tellSpared(harm, 'warded', target, used);
    return 'warded';
  }
  if (!isFighting(target)) return 'removed';
  if (target.wounded) return knockOut(harm, target);
  fell(harm, target);
  return 'felled';
}

export function fell(harm: Harm, target: Figure): void {
  target.prone = target.wounded = true;
  target.leaders = 0;
  harm.story?.tell({ type: 'felled', figure: tagOf(target) });
  befall(harm, 'felled', target);
}

/** Removes a figure, unless something saves it. */
export function knockOut(harm: Harm, target: Figure): Blow {
  const { used } = harm.state;
  const isSaved = befall(harm, 'would-be-removed', target) === PREVENTED;
  if (!isFighting(target)) return 'removed';
  if (isSaved) tellSpared(harm, 'restored', target, used);
  else remove(harm, target);
  return isSaved ? 'restored' : 'removed';
}

/** The item that saved a figure is the one that has been laid down since `used`, if any has. */
function tellSpared(
  { state, story }: Harm,
  type: 'warded' | 'restored',
  target: Figure,
  used: Bits,
): void {
  if (!story) return;
  const figure = tagOf(target);
  const laid = target.items & state.used & ~used;
  const isUnhurt = !target.wounded;
  if (laid !== 0 && (type === 'warded' || isUnhurt)) {
    story.tell({ type, figure, ...itemTold(state.kit, lowest(laid)) });
  } else
    story.tell({ type: 'spared', figure, from: type === 'warded' ? 'hit' : 'removal', isUnhurt });
}

export function remove(harm: Harm, target: Figure): void {
  const { state, chance, story, by } = harm;
  // It keeps its hex and its items for its own last moment, but is no longer one of the figures.
  target.isLeaving = true;
  befall(harm, 'removed', target);
  target.isLeaving = false;

  takeAway(state, target, story);

  if (!isInBattle(state, target.seat)) putOut(state, target.seat, 'eliminated', story);
  if (by) happen(state, 'removes', by.piece, chance, story);
}

function takeAway(state: CarpetState, figure: Figure, story: CarpetStory): void {
  story?.tell({
    type: 'removed',
    figure: tagOf(figure),
    at: hexName(figure.at),
    dropped: itemIds(state.kit, figure.items),
    ...itemsTold(state.kit, figure.items),
  });
  for (const item of membersOf(figure.items)) state.floor[item] = figure.at;
  figure.items = 0;
  figure.prone = figure.wounded = false;
  breakRanks(state, figure);
  wipeMarks(state, figure.piece);
  place(state, figure, NOWHERE);
}

/**
 * A side has lost, on whoever's turn. The battle goes on while two rivals are left. If every other
 * side has lost its last figure too, it is a draw.
 */
export function putOut(state: CarpetState, loser: Seat, reason: string, story: CarpetStory): void {
  if (state.result) return;
  const [first, ...others] = seatsInBattle(state).filter((seat) => seat !== loser);
  if (first === undefined) {
    const leaving = everyFigure(state)
      .filter(inPlay)
      .map(({ seat }) => seat);
    state.result = drawAmong(withTeamMates(state, [loser, ...leaving]), 'invention');
  } else if (others.some((seat) => areRivals(state, first, seat))) {
    for (const figure of figuresOf(state, loser).filter(isFighting)) takeAway(state, figure, story);
    story?.tell({ type: 'out', seat: loser });
  } else {
    state.result = win(teamOf(state, first), reason);
  }
}
