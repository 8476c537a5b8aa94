import { has, lowest, only, withoutLowest, type Bits } from '../../../engine/bits.ts';
import { grantsOf, isSo, numberFor, type Grant } from './effects.ts';
import { walkingDistance } from './field/paths.ts';
import { screenBetween } from './field/shots.ts';
import { MOST_COLUMNS, MOST_ROWS } from './hex.ts';
import { distance, inLine, isBetween, type Hex } from './hex.ts';
import type { CarpetRules } from './options.ts';
import { figuresOf, inPlay, isStanding, type CarpetState, type Figure } from './state.ts';

export const DRIVE_DIE = 12;
/** Further than any two hexes are apart. */
const ENDLESS = MOST_ROWS + MOST_COLUMNS;

/** The card lengths that the usual vehicle's roll gives. */
export function lengthsDriven(roll: number): number {
  if (roll === DRIVE_DIE) return 3;
  return roll > DRIVE_DIE / 2 ? 2 : 1;
}

/** How far a figure goes in a move that uses no item, in hexes. */
export function strideOf(state: CarpetState, figure: Figure): number {
  return numberFor(state, figure, state.effects.speed, figure.role.move * state.rules.cardLength);
}

/** How far the next move goes without boots. */
function plainRange(state: CarpetState, figure: Figure): number {
  const further = figure.role.move * ((state.drive?.lengths ?? 1) - 1);
  return strideOf(state, figure) + further * state.rules.cardLength;
}

/** How far a figure's next move may go, in hexes. */
export function moveRange(state: CarpetState, figure: Figure): number {
  let range = plainRange(state, figure);
  for (const { size } of grantsOf(state, figure, state.effects.longMove)) {
    range += size * state.rules.cardWidth;
  }
  return range;
}

/** The boots, and items like them, that a move within range needs. */
export function bootsFor(state: CarpetState, figure: Figure, to: Hex): Bits {
  let boots = 0;
  let beyond = walkingDistance(state.field, figure.at, to) - plainRange(state, figure);
  for (const { item, size } of grantsOf(state, figure, state.effects.longMove)) {
    if (beyond <= 0) break;
    boots |= only(item);
    beyond -= size * state.rules.cardWidth;
  }
  return boots;
}

/** The cheapest ready item that lets a figure teleport. Its size is the cost. */
export function portalOf(state: CarpetState, figure: Figure): Grant | undefined {
  let cheapest: Grant | undefined;
  for (const grant of grantsOf(state, figure, state.effects.teleport)) {
    if (!cheapest || grant.size < cheapest.size) cheapest = grant;
  }
  return cheapest;
}

/** The fastest ready item that lets a figure drive. Its size is the card lengths of a low roll. */
export function vehicleOf(state: CarpetState, figure: Figure): Grant | undefined {
  let fastest: Grant | undefined;
  for (const grant of grantsOf(state, figure, state.effects.drive)) {
    if (!fastest || grant.size > fastest.size) fastest = grant;
  }
  return fastest;
}

/** What a figure pays for a move or a drive. */
export function fareOf(state: CarpetState, figure: Figure): number {
  return numberFor(state, figure, state.effects.moveCost, figure.role.moveCost);
}

/** What a figure's next move costs: a driven one is already paid for. */
export function moveCost(state: CarpetState, figure: Figure): number {
  return state.drive ? 0 : fareOf(state, figure);
}

export function isStuck(state: CarpetState, figure: Figure): boolean {
  return isSo(state, figure, state.effects.cannotMove);
}

/** How far away a figure can take an item from. */
export function takeRange(state: CarpetState, figure: Figure): number {
  return Math.max(1, numberFor(state, figure, state.effects.grasp, 0) * state.rules.cardLength);
}

export function gunReach(rules: CarpetRules): number {
  return rules.gunRange * rules.cardLength;
}

/** How many hexes away a figure can hit. */
export function weaponReach(state: CarpetState, figure: Figure): number {
  const { effects, rules } = state;
  const { range } = figure.role;
  if (figure.weapon === 'gun') {
    const lengths = numberFor(state, figure, effects.gunRange, range ?? rules.gunRange);
    return Math.max(1, lengths * rules.cardLength);
  }
  const settled = range === null ? null : range * rules.cardLength;
  if (figure.weapon === 'wand') return settled ?? ENDLESS;
  return numberFor(state, figure, effects.meleeReach, settled ?? 1);
}

/** Whether a figure's weapon would reach the hex `target`, if the figure stood on `from`. */
export function reaches(state: CarpetState, figure: Figure, from: Hex, target: Hex): boolean {
  const away = distance(from, target);
  if (away > weaponReach(state, figure) || screenBetween(state.field, from, target)) return false;
  if (figure.weapon !== 'wand') return away > 0 || figure.weapon === 'gun';
  if (state.rules.wandSight === 'lines' && !inLine(from, target)) return false;
  return !blockerOf(state, figure, from, target) || isSo(state, figure, state.effects.shootsPast);
}

/** A standing figure in the way of a wand. */
export function blockerOf(
  state: CarpetState,
  wielder: Figure,
  from: Hex,
  target: Hex,
): Figure | undefined {
  for (const team of state.teams) {
    for (const other of team.figures) {
      if (other !== wielder && isStanding(other) && isBetween(other.at, from, target)) return other;
    }
  }
  return undefined;
}

/** A figure and every friend joined to it by a chain of touching friends. */
export function groupOf(state: CarpetState, figure: Figure): Bits {
  const friends = figuresOf(state, figure.seat);
  let group = 1 << figure.role.index;
  for (let unvisited = group; unvisited !== 0;) {
    const { at } = friends[lowest(unvisited)] as Figure;
    unvisited = withoutLowest(unvisited);
    for (const friend of friends) {
      const { index } = friend.role;
      if (has(group, index) || !inPlay(friend) || distance(at, friend.at) !== 1) continue;
      group |= 1 << index;
      unvisited |= 1 << index;
    }
  }
  return group;
}

/** The standing escorts that touch a figure. */
export function escortsOf(state: CarpetState, leader: Figure): Bits {
  let escorts = 0;
  for (const friend of figuresOf(state, leader.seat)) {
    if (friend.role.rank !== leader.role.escorts || !isStanding(friend)) continue;
    if (distance(friend.at, leader.at) !== 1 || isStuck(state, friend)) continue;
    escorts |= 1 << friend.role.index;
  }
  return escorts;
}

/** The leader that an escort would join by going to `hex`. */
export function leaderAt(state: CarpetState, escort: Figure, hex: Hex): Figure | undefined {
  return figuresOf(state, escort.seat).find(
    (friend) => has(escort.leaders, friend.role.index) && distance(friend.at, hex) === 1,
  );
}
