import { has, lowest, sizeOf, withoutLowest, type Bits } from '../../../engine/bits.ts';
import type { Seat } from '../../../engine/game.ts';
import { distance, hexesOf, inLine, isBetween, type Hex } from './hex.ts';
import { HOME_ROWS, ITEM_ROWS, type CarpetRules } from './options.ts';
import {
  carrying,
  figuresOf,
  inPlay,
  isStanding,
  ready,
  type CarpetState,
  type Figure,
} from './state.ts';

export const DRIVE_DIE = 12;

/** The card lengths that a vehicle's roll gives. */
export function lengthsDriven(roll: number): number {
  if (roll === DRIVE_DIE) return 3;
  return roll > DRIVE_DIE / 2 ? 2 : 1;
}

export function homeHexes(rules: CarpetRules, seat: Seat): Hex[] {
  const first = seat === 0 ? 0 : rules.rows - HOME_ROWS;
  return hexesOf(rules, first, first + HOME_ROWS - 1);
}

export function middleHexes(rules: CarpetRules): Hex[] {
  const first = (rules.rows - ITEM_ROWS) / 2;
  return hexesOf(rules, first, first + ITEM_ROWS - 1);
}

/** How far the next move goes without boots. */
function plainRange(state: CarpetState): number {
  return state.rules.cardLength * (state.drive?.lengths ?? 1);
}

/** How far a figure's next move may go, in hexes. */
export function moveRange(state: CarpetState, figure: Figure): number {
  const boots = sizeOf(ready(state, figure, state.kit.copies.boots));
  return plainRange(state) + boots * state.rules.cardWidth;
}

/** The boots that a move within range needs. */
export function bootsFor(state: CarpetState, figure: Figure, to: Hex): Bits {
  const boots = ready(state, figure, state.kit.copies.boots);
  let spare = boots;
  let beyond = distance(figure.at, to) - plainRange(state);
  for (; beyond > 0; beyond -= state.rules.cardWidth) spare = withoutLowest(spare);
  return boots & ~spare;
}

/** What a figure's next move costs: a driven one is already paid for. */
export function moveCost(state: CarpetState, figure: Figure): number {
  return state.drive ? 0 : figure.role.moveCost;
}

/** How far away a figure can take an item from. */
export function takeRange(state: CarpetState, figure: Figure): number {
  return Math.max(1, carrying(figure, state.kit.copies.treasure) * state.rules.cardLength);
}

export function gunReach(rules: CarpetRules): number {
  return rules.gunRange * rules.cardLength;
}

/** Whether a figure's weapon would reach the hex `target`, if the figure stood on `from`. */
export function reaches(state: CarpetState, figure: Figure, from: Hex, target: Hex): boolean {
  switch (figure.weapon) {
    case 'melee':
      return distance(from, target) === 1;
    case 'gun':
      return distance(from, target) <= gunReach(state.rules);
    case 'wand':
      if (state.rules.wandSight === 'lines' && !inLine(from, target)) return false;
      return blockerOf(state, figure, from, target) === undefined;
  }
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
    if (distance(friend.at, leader.at) === 1) escorts |= 1 << friend.role.index;
  }
  return escorts;
}

/** The leader that an escort would join by going to `hex`. */
export function leaderAt(state: CarpetState, escort: Figure, hex: Hex): Figure | undefined {
  return figuresOf(state, escort.seat).find(
    (friend) => has(escort.leaders, friend.role.index) && distance(friend.at, hex) === 1,
  );
}
