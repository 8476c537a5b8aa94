import type { Toy, Weapon } from '../../../collection/toy.ts';
import { has, lowest, sizeOf, withoutLowest, type Bits } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Result, Seat } from '../../../engine/game.ts';
import { columnOf, columnsWithin, hexAt, NOWHERE, rowOf, type Hex } from './hex.ts';
import { kitOf, type Kit, type Role } from './kit.ts';
import type { CarpetRules } from './options.ts';
import { toyOf, weaponOf, type CarpetSeat } from './seats.ts';

export interface Figure {
  readonly role: Role;
  readonly seat: Seat;
  toy: Toy | null;
  weapon: Weapon;
  /** NOWHERE before it is deployed and after it is removed. Change it with `place`. */
  at: Hex;
  prone: boolean;
  wounded: boolean;
  items: Bits;
  /** Made this turn. */
  attacks: number;
  /** The friends that it may follow now. */
  leaders: Bits;
  /** Where it stood, if it moved or followed in the move that escorts may still join. */
  cameFrom: Hex;
}

export interface Team {
  /** Its action points for a turn, before clocks. */
  readonly allowance: number;
  /** One for each role, in order. */
  readonly figures: readonly Figure[];
}

/** A move that has been paid for and rolled, and must be made next. */
export interface Drive {
  readonly figure: number;
  readonly lengths: number;
}

export interface CarpetState {
  readonly rules: CarpetRules;
  readonly kit: Kit;
  readonly teams: readonly Team[];
  /** For each row, the columns that hold a figure. */
  readonly occupied: Bits[];
  /** For each item, the hex that it lies on, or NOWHERE. */
  readonly floor: Hex[];
  /** For each item, how often it has been given this turn. */
  readonly passes: number[];
  used: Bits;
  turn: Seat;
  turnNumber: number;
  actions: number;
  drive: Drive | null;
  result: Result | null;
}

/** A bare floor, with nothing deployed. */
export function emptyState(rules: CarpetRules, seats: readonly CarpetSeat[]): CarpetState {
  const kit = kitOf(rules);
  return {
    rules,
    kit,
    teams: seats.map((settings, seat) => ({
      allowance: settings.actions ?? rules.actions,
      figures: kit.roles.map((role) => ({
        role,
        seat,
        toy: toyOf(settings, role),
        weapon: weaponOf(settings, role),
        at: NOWHERE,
        prone: false,
        wounded: false,
        items: 0,
        attacks: 0,
        leaders: 0,
        cameFrom: NOWHERE,
      })),
    })),
    occupied: Array<Bits>(rules.rows).fill(0),
    floor: kit.itemIds.map(() => NOWHERE),
    passes: kit.itemIds.map(() => 0),
    used: 0,
    turn: 0,
    turnNumber: 0,
    actions: 0,
    drive: null,
    result: null,
  };
}

export function clone(state: CarpetState): CarpetState {
  return {
    rules: state.rules,
    kit: state.kit,
    teams: state.teams.map(({ allowance, figures }) => ({
      allowance,
      figures: figures.map(cloneFigure),
    })),
    occupied: state.occupied.slice(),
    floor: state.floor.slice(),
    passes: state.passes.slice(),
    used: state.used,
    turn: state.turn,
    turnNumber: state.turnNumber,
    actions: state.actions,
    drive: state.drive,
    result: state.result,
  };
}

function cloneFigure(figure: Figure): Figure {
  return {
    role: figure.role,
    seat: figure.seat,
    toy: figure.toy,
    weapon: figure.weapon,
    at: figure.at,
    prone: figure.prone,
    wounded: figure.wounded,
    items: figure.items,
    attacks: figure.attacks,
    leaders: figure.leaders,
    cameFrom: figure.cameFrom,
  };
}

export function otherSeat(seat: Seat): Seat {
  return 1 - seat;
}

export function figuresOf(state: CarpetState, seat: Seat): readonly Figure[] {
  return must(state.teams[seat]).figures;
}

/** A figure of the side to move. */
export function friendAt(state: CarpetState, index: number): Figure {
  return must(figuresOf(state, state.turn)[index]);
}

export function enemyAt(state: CarpetState, index: number): Figure {
  return must(figuresOf(state, otherSeat(state.turn))[index]);
}

export function inPlay(figure: Figure): boolean {
  return figure.at !== NOWHERE;
}

export function isStanding(figure: Figure): boolean {
  return inPlay(figure) && !figure.prone;
}

export function hasRoom(figure: Figure): boolean {
  return sizeOf(figure.items) < figure.role.carries;
}

/** How many of `copies` a figure carries. */
export function carrying(figure: Figure, copies: Bits): number {
  return sizeOf(figure.items & copies);
}

/** Those of `copies` that a figure carries and that have not been used this turn. */
export function ready(state: CarpetState, figure: Figure, copies: Bits): Bits {
  return figure.items & copies & ~state.used;
}

/** The friend of the side to move that carries an item. */
export function carrierOf(state: CarpetState, item: number): Figure | undefined {
  return figuresOf(state, state.turn).find((figure) => has(figure.items, item));
}

/** During set-up. */
export function nextToDeploy(state: CarpetState, seat: Seat): Figure | undefined {
  return figuresOf(state, seat).find((figure) => !inPlay(figure));
}

/** Puts a figure on a free hex, or takes it off the floor. */
export function place(state: CarpetState, figure: Figure, hex: Hex): void {
  if (inPlay(figure)) toggleOccupied(state, figure.at);
  figure.at = hex;
  if (inPlay(figure)) toggleOccupied(state, hex);
}

function toggleOccupied({ occupied }: CarpetState, hex: Hex): void {
  occupied[rowOf(hex)] = must(occupied[rowOf(hex)]) ^ (1 << columnOf(hex));
}

export function isFree(state: CarpetState, hex: Hex): boolean {
  return !has(must(state.occupied[rowOf(hex)]), columnOf(hex));
}

/** Adds `base` + hex × `step` to `list` for each free hex within `radius` of `centre`. */
export function addFreeHexes(
  state: CarpetState,
  centre: Hex,
  radius: number,
  list: number[] = [],
  base = 0,
  step = 1,
): number[] {
  const last = Math.min(state.rules.rows - 1, rowOf(centre) + radius);
  for (let row = Math.max(0, rowOf(centre) - radius); row <= last; row++) {
    const within = columnsWithin(state.rules, centre, radius, row);
    const start = base + hexAt(0, row) * step;
    for (let free = within & ~must(state.occupied[row]); free !== 0; free = withoutLowest(free)) {
      list.push(start + lowest(free) * step);
    }
  }
  return list;
}
