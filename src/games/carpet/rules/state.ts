import type { Toy, Weapon } from '../../../collection/toy.ts';
import { has, lowest, sizeOf, withoutLowest, type Bits } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Result, Seat } from '../../../engine/game.ts';
import { allegianceOf } from '../../../engine/teams.ts';
import type { Invented } from '../../../inventions/progress.ts';
import type { Thing } from '../../../inventions/scene.ts';
import { effectsOf, numberFor, type Effects } from './effects.ts';
import { fieldOf, type Facing, type Field } from './field/field.ts';
import { MOST_SIDES } from './field/layout.ts';
import { stepsFrom } from './field/paths.ts';
import { OPEN_FLOOR } from './field/shipped.ts';
import { columnOf, columnsWithin, hexAt, NOWHERE, rowOf, type Hex } from './hex.ts';
import { kitOf, type Kit, type Role } from './kit.ts';
import type { CarpetRules } from './options.ts';
import { rolesFor, toyOf, weaponOf, type CarpetSeat } from './seats.ts';

export interface Figure {
  readonly role: Role;
  readonly seat: Seat;
  /** Its number among the figures of all sides. */
  readonly piece: Thing;
  readonly facing: Facing | null;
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
  /** It is being removed. This is never so between moves. */
  isLeaving: boolean;
}

export interface Team {
  /** Its action points for a turn, before clocks. */
  readonly allowance: number;
  /** Its head start, which its allowance and its figures already include. */
  readonly stars: number;
  /** Equal for sides that fight together. It is below 0 for a side with no team. */
  readonly allegiance: number;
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
  readonly effects: Effects;
  readonly field: Field;
  readonly teams: readonly Team[];
  /** For each row, the columns that hold a figure or are solid. */
  readonly occupied: Bits[];
  /** For each item, the hex that it lies on, or NOWHERE. */
  readonly floor: Hex[];
  /** For each item, how often it has been given this turn. */
  readonly passes: number[];
  used: Bits;
  /** The side to move has picked up the one item that it may on its first turn. */
  hasTakenOne: boolean;
  turn: Seat;
  turnNumber: number;
  actions: number;
  drive: Drive | null;
  result: Result | null;
  invented: Invented;
}

/** A figure's place in its team takes the low bits of its `piece`. */
const PLACE_BITS = 5;
/** Every `piece` is below this. */
export const PIECES = MOST_SIDES << PLACE_BITS;

export function emptyState(
  rules: CarpetRules,
  seats: readonly CarpetSeat[],
  invented: Invented,
): CarpetState {
  const kit = kitOf(rules);
  const field = fieldOf(rules, seats.length);
  return {
    rules,
    kit,
    effects: effectsOf(invented.compiled, kit),
    field,
    teams: seats.map((settings, seat) => ({
      allowance: settings.actions ?? rules.actions,
      stars: settings.stars ?? 0,
      allegiance: allegianceOf(settings.team, seat),
      figures: rolesFor(rules, settings).map((role) => ({
        role,
        seat,
        piece: (seat << PLACE_BITS) | role.index,
        facing: field.facings[seat] ?? null,
        toy: toyOf(settings, role),
        weapon: weaponOf(settings, role),
        at: NOWHERE,
        prone: false,
        wounded: false,
        items: 0,
        attacks: 0,
        leaders: 0,
        cameFrom: NOWHERE,
        isLeaving: false,
      })),
    })),
    occupied: field.solid.slice(),
    floor: kit.itemIds.map(() => NOWHERE),
    passes: kit.itemIds.map(() => 0),
    used: 0,
    hasTakenOne: false,
    turn: 0,
    turnNumber: 0,
    actions: 0,
    drive: null,
    result: null,
    invented,
  };
}

export function clone(state: CarpetState): CarpetState {
  return {
    rules: state.rules,
    kit: state.kit,
    effects: state.effects,
    field: state.field,
    teams: state.teams.map(({ allowance, stars, allegiance, figures }) => ({
      allowance,
      stars,
      allegiance,
      figures: figures.map(cloneFigure),
    })),
    occupied: state.occupied.slice(),
    floor: state.floor.slice(),
    passes: state.passes.slice(),
    used: state.used,
    hasTakenOne: state.hasTakenOne,
    turn: state.turn,
    turnNumber: state.turnNumber,
    actions: state.actions,
    drive: state.drive,
    result: state.result,
    invented: state.invented,
  };
}

function cloneFigure(figure: Figure): Figure {
  return {
    role: figure.role,
    seat: figure.seat,
    piece: figure.piece,
    facing: figure.facing,
    toy: figure.toy,
    weapon: figure.weapon,
    at: figure.at,
    prone: figure.prone,
    wounded: figure.wounded,
    items: figure.items,
    attacks: figure.attacks,
    leaders: figure.leaders,
    cameFrom: figure.cameFrom,
    isLeaving: figure.isLeaving,
  };
}

/** Two sides on an open carpet. */
export function isPlainField({ rules, teams }: CarpetState): boolean {
  return teams.length === 2 && rules.battlefield === OPEN_FLOOR;
}

export function figuresOf(state: CarpetState, seat: Seat): readonly Figure[] {
  return must(state.teams[seat]).figures;
}

export function everyFigure({ teams }: CarpetState): Figure[] {
  return teams.flatMap(({ figures }) => figures);
}

export function seatOf(piece: Thing): Seat {
  return piece >> PLACE_BITS;
}

/** `1.boss` is seat 1's Boss. */
export function pieceId({ seat, role }: Figure): string {
  return `${seat}.${role.id}`;
}

export function figureWithId(state: CarpetState, id: string): Figure | undefined {
  return everyFigure(state).find((figure) => pieceId(figure) === id);
}

export function figureAt(state: CarpetState, piece: Thing): Figure {
  return must(figuresOf(state, seatOf(piece))[piece & ((1 << PLACE_BITS) - 1)]);
}

/** A figure of the side to move. */
export function friendAt(state: CarpetState, index: number): Figure {
  return must(figuresOf(state, state.turn)[index]);
}

export function inPlay(figure: Figure): boolean {
  return figure.at !== NOWHERE;
}

export function isFighting(figure: Figure): boolean {
  return inPlay(figure) && !figure.isLeaving;
}

export function isStanding(figure: Figure): boolean {
  return inPlay(figure) && !figure.prone;
}

/** The most items that a figure can carry. */
export function capacityOf(state: CarpetState, figure: Figure): number {
  return numberFor(state, figure, state.effects.carries, figure.role.carries);
}

export function hasRoom(state: CarpetState, figure: Figure): boolean {
  return sizeOf(figure.items) < capacityOf(state, figure);
}

/** Whether the side to move may pick up only one item in this turn. */
export function isRationed({ rules, turnNumber, teams }: CarpetState): boolean {
  return rules.oneItemFirst && turnNumber < teams.length;
}

/** The figure of any side that carries an item. */
export function holderOf(state: CarpetState, item: number): Figure | undefined {
  return everyFigure(state).find((figure) => has(figure.items, item));
}

/** The friend of the side to move that carries an item. */
export function carrierOf(state: CarpetState, item: number): Figure | undefined {
  return figuresOf(state, state.turn).find((figure) => has(figure.items, item));
}

/** During set-up. */
export function nextToDeploy(state: CarpetState, seat: Seat): Figure | undefined {
  return figuresOf(state, seat).find((figure) => !inPlay(figure));
}

export function dismissEscorts(state: CarpetState): void {
  for (const figure of figuresOf(state, state.turn)) {
    figure.leaders = 0;
    figure.cameFrom = NOWHERE;
  }
}

/** For a figure that leaves its hex by no move of its own: it neither follows nor is followed. */
export function breakRanks(state: CarpetState, figure: Figure): void {
  figure.leaders = 0;
  figure.cameFrom = NOWHERE;
  for (const friend of figuresOf(state, figure.seat)) friend.leaders &= ~(1 << figure.role.index);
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
  const { field, occupied } = state;
  const last = Math.min(field.rows - 1, rowOf(centre) + radius);
  for (let row = Math.max(0, rowOf(centre) - radius); row <= last; row++) {
    const within = columnsWithin(field, centre, radius, row);
    const start = base + hexAt(0, row) * step;
    for (let free = within & ~(occupied[row] as Bits); free !== 0; free = withoutLowest(free)) {
      list.push(start + lowest(free) * step);
    }
  }
  return list;
}

/** The same, for every free hex of the floor. */
export function addAllFreeHexes(
  state: CarpetState,
  list?: number[],
  base?: number,
  step?: number,
): number[] {
  const { rows, columns } = state.field;
  return addFreeHexes(state, hexAt(0, 0), rows + columns, list, base, step);
}

/** The free hexes that are at most `steps` away by a path round any furniture. */
export function walkableHexes(state: CarpetState, from: Hex, steps: number): Hex[] {
  const near = addFreeHexes(state, from, steps);
  if (!state.field.known) return near;
  const walks = stepsFrom(state.field, from);
  return near.filter((hex) => (walks[hex] as number) <= steps);
}
