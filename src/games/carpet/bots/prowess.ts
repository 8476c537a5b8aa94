// What a figure can do and take just now. It is read from the rules, or found out by trying.

import type { Chance } from '../../../engine/chance.ts';
import { sceneOf } from '../../../inventions/scene.ts';
import { attackBonus, numberToHit } from '../rules/combat.ts';
import { isSo } from '../rules/effects.ts';
import { landHits, remove } from '../rules/hits.ts';
import { LEAST_BONUS } from '../rules/inventions/traits.ts';
import { fareOf, isStuck, moveRange, portalOf, strideOf } from '../rules/reach.ts';
import { takeRange, weaponReach } from '../rules/reach.ts';
import { capacityOf, clone, figureAt, figuresOf, inPlay } from '../rules/state.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { pointsFrom } from '../rules/turn.ts';
import { LOWEST_ROLL } from './play-on.ts';

/** A cost that no side can pay. Whole numbers are quicker to work with than Infinity. */
export const NEVER = 1000;
/** A figure that outlasts this many hits is as good as safe. */
const MOST_HITS = 24;
const GOLDEN_RATIO = 0.618_034;

/** What stands between a figure and its removal this turn. */
export interface Guard {
  /** The hits that would be cancelled. */
  readonly wards: number;
  /** The times that it would be saved from removal. */
  readonly potions: number;
}

export interface Prowess extends Guard {
  readonly hitOn: number;
  readonly bonus: number;
  /** In hexes. */
  readonly reach: number;
  readonly firstRange: number;
  readonly stride: number;
  readonly takeRange: number;
  readonly moveCost: number;
  /** NEVER if it cannot teleport. */
  readonly teleportCost: number;
  readonly capacity: number;
  readonly extraPoints: number;
  /** Its side would lose with it, though others were left. */
  readonly isVital: boolean;
}

const UNGUARDED: Guard = { wards: 0, potions: 0 };

/** `state` has no drive under way. */
export function prowessOf(state: CarpetState, figure: Figure): Prowess {
  const { cannotAttack, cannotBeAttacked } = state.effects;
  const isFree = !isStuck(state, figure);
  const { wards, potions } = guardOf(state, figure);
  return {
    wards,
    potions,
    hitOn: isSo(state, figure, cannotBeAttacked) ? NEVER : numberToHit(state, figure),
    bonus: isSo(state, figure, cannotAttack) ? LEAST_BONUS : attackBonus(state, figure),
    reach:
      figure.weapon === 'wand' && figure.role.range === null ? NEVER : weaponReach(state, figure),
    firstRange: moveRange(state, figure),
    stride: strideOf(state, figure),
    takeRange: takeRange(state, figure),
    moveCost: isFree ? fareOf(state, figure) : NEVER,
    teleportCost: (isFree ? portalOf(state, figure)?.size : undefined) ?? NEVER,
    capacity: capacityOf(state, figure),
    extraPoints: pointsFrom(state, figure),
    isVital: isVital(state, figure),
  };
}

export function isSameProwess(one: Prowess, other: Prowess): boolean {
  for (const name in one) {
    if (one[name as keyof Prowess] !== other[name as keyof Prowess]) return false;
  }
  return true;
}

function hasClauseAt(state: CarpetState, moment: string, { seat, piece }: Figure): boolean {
  const clauses = state.invented.compiled.byMoment.get(moment);
  return clauses?.some((clause) => clause.copies(sceneOf(state, clause, seat, piece)) > 0) ?? false;
}

/** Luck that is spread evenly over even a few throws. */
export function evenLuck(start = 0): Chance {
  let share = start;
  return {
    pick(bag) {
      share = (share + GOLDEN_RATIO) % 1;
      return Math.floor(share * bag.length);
    },
  };
}

export function guardOf(from: CarpetState, figure: Figure): Guard {
  if (
    !hasClauseAt(from, 'would-be-hit', figure) &&
    !hasClauseAt(from, 'would-be-removed', figure)
  ) {
    return UNGUARDED;
  }
  const state = clone(from);
  const harm = { state, chance: evenLuck(), story: undefined, by: undefined };
  const guard = { wards: 0, potions: 0 };
  for (let hits = 0; hits < MOST_HITS; hits++) {
    const blow = landHits(harm, figureAt(state, figure.piece), 1);
    if (blow === 'warded') guard.wards++;
    else if (blow === 'restored') guard.potions++;
    else if (blow !== 'felled') break;
  }
  return guard;
}

function isVital(from: CarpetState, figure: Figure): boolean {
  if (!inPlay(figure) || !hasClauseAt(from, 'removed', figure)) return false;
  const state = clone(from);
  const harm = { state, chance: LOWEST_ROLL, story: undefined, by: undefined };
  remove(harm, figureAt(state, figure.piece));
  const hasLost = state.result !== null && !state.result.winners.includes(figure.seat);
  return hasLost && figuresOf(state, figure.seat).some(inPlay);
}
