// Losing life, regaining it, and falling.

import type { Chance } from '../../../engine/chance.ts';
import type { Result, Seat } from '../../../engine/game.ts';
import { codeOf } from '../../../engine/playing-cards.ts';
import { drawAmong, win } from '../../../engine/results.ts';
import { setQueue, unmark } from '../../../inventions/progress.ts';
import { happen, mayActAt, PREVENTED } from '../../../inventions/run.ts';
import { NOTHING } from '../../../inventions/scene.ts';
import type { Telling } from './events.ts';
import { nameOf, NOWHERE } from './squares.ts';
import { fighterOf, NO_CARD, NO_SEAT, pilesOf, seatsWhere, sidesLeft, teamOf } from './state.ts';
import type { State } from './state.ts';

export interface Harm {
  readonly seat: Seat;
  /** The hero's own seat, if nobody else did it. */
  readonly by: Seat;
  readonly damage: number;
  readonly isAttack: boolean;
}

/** Gives the life that was lost. */
export function wound(state: State, harm: Harm, chance: Chance, story: Telling): number {
  const { seat, by } = harm;
  if (harm.damage <= 0) return 0;
  const other = by === seat ? NOTHING : by;
  const damage = happen(state, 'would-be-wounded', seat, chance, story, other, harm.damage);
  const lost = Math.min(damage, fighterOf(state, seat).life);
  if (lost <= 0 || state.result) return 0;

  loseLife(state, { ...harm, damage: lost }, story);
  if (fighterOf(state, seat).life > 0 || staysUp(state, harm, chance, story)) {
    happen(state, 'wounded', seat, chance, story, other, lost);
  } else if (other !== NOTHING) {
    happen(state, 'fells', by, chance, story);
  }
  return lost;
}

export function loseLife(state: State, { seat, by, damage, isAttack }: Harm, story: Telling): void {
  const fighter = fighterOf(state, seat);
  fighter.life -= damage;
  story?.tell({ type: isAttack ? 'wounded' : 'hurt', seat, by, lost: damage, life: fighter.life });
}

export function heal(state: State, seat: Seat, amount: number, story: Telling): void {
  const fighter = fighterOf(state, seat);
  const gained = Math.min(amount, fighter.sheet.fullLife - fighter.life);
  fighter.life += gained;
  if (gained > 0) story?.tell({ type: 'healed', seat, gained, life: fighter.life });
}

/** Whether an invention stands ready to act if this hero should lose its last life. */
export function hasLastChance(state: State, seat: Seat): boolean {
  return !state.invented.compiled.isPlain && mayActAt(state, 'would-fall', seat);
}

/** A hero with no life stays on the board while inventions act, and falls unless they save it. */
function staysUp(state: State, { seat, by }: Harm, chance: Chance, story: Telling): boolean {
  const fighter = fighterOf(state, seat);
  const before = seatsWhere(state, ({ at }) => at !== NOWHERE);
  const other = by === seat ? NOTHING : by;
  const isSaved = happen(state, 'would-fall', seat, chance, story, other) === PREVENTED;
  if (state.result) return false;

  // An invention may have put it out of the game meanwhile.
  if (fighter.life === 0 && fighter.at !== NOWHERE) {
    if (isSaved) heal(state, seat, 1, story);
    else fall(state, seat, by, story);
  }
  endIfDecided(state, before, 'last-standing');
  return fighter.life > 0;
}

export function fall(state: State, seat: Seat, by: Seat, story: Telling): void {
  const fallen = fighterOf(state, seat);
  const square = nameOf(fallen.at);
  story?.tell({ type: 'fell', seat, by, square, cards: fallen.hand.map(codeOf) });
  pilesOf(state, seat).discard.push(...fallen.hand);
  fallen.life = 0;
  fallen.hand = [];
  fallen.at = NOWHERE;
  fallen.card = NO_CARD;
  fallen.extraTurns = 0;

  unmark(state, seat);
  breakOff(state, seat);
  if (seat === state.turn) setQueue(state, [...state.invented.queue, 'cut-turn-short']);
}

/** A hero that leaves its square ends any knockback, and spoils any attack, that it was part of. */
export function breakOff(state: State, seat: Seat): void {
  const { turn, pushed, strike } = state;
  if (seat === turn || seat === pushed) state.pushed = NO_SEAT;
  if (seat === turn || seat === strike?.target) setHits(state, 0);
}

export function setHits(state: State, hits: number): void {
  if (state.strike) state.strike = { ...state.strike, hits };
}

/** The seats that stood `before` share a draw, if they have all brought each other down. */
export function endIfDecided(state: State, before: readonly Seat[], reason: string): void {
  const { fighters } = state;
  const isInDoubt = fighters.some(({ life, at }) => life === 0 && at !== NOWHERE);
  if (isInDoubt || sidesLeft(fighters) > 1) return;
  const survivor = fighters.findIndex(({ life }) => life > 0);
  end(state, survivor < 0 ? drawAmong(before, 'invention') : win(teamOf(state, survivor), reason));
}

export function end(state: State, result: Result): void {
  state.result = result;
  state.phase = 'over';
  state.pushed = NO_SEAT;
  state.strike = null;
}
