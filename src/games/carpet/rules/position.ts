import * as z from 'zod';
import { WEAPONS, type Weapon } from '../../../collection/toy.ts';
import { has, type Bits } from '../../../engine/bits.ts';
import type { Seat } from '../../../engine/game.ts';
import { readInput } from '../../../engine/input.ts';
import { checkSeats, refusePosition, turnFields } from '../../../engine/position.ts';
import { count, listed, quote } from '../../../engine/words.ts';
import { findHex, floorSpan, hexName, NOWHERE, type Hex } from './hex.ts';
import { isSolid } from './field/paths.ts';
import { itemId, itemIds, type Item } from './kit.ts';
import { MOST_POINTS } from './options.ts';
import { areRivals, isInBattle, seatsInBattle } from './sides.ts';
import { checkedFloor, type CarpetSetup } from './start.ts';
import {
  everyFigure,
  figuresOf,
  inPlay,
  isFree,
  pieceId,
  place,
  type CarpetState,
  type Figure,
} from './state.ts';
import { freshActions } from './turn.ts';

export interface FigurePosition {
  readonly at: string;
  readonly weapon: Weapon;
  readonly prone: boolean;
  readonly wounded: boolean;
  readonly items: readonly string[];
}

export interface CarpetPosition {
  readonly turn: Seat;
  readonly turnNumber: number;
  readonly actions: number;
  /** The hex of each item on the floor. */
  readonly floor: Readonly<Record<string, string>>;
  readonly used: readonly string[];
  readonly seats: readonly { readonly figures: Readonly<Record<string, FigurePosition>> }[];
}

export interface CarpetPositionInput extends Partial<Omit<CarpetPosition, 'seats'>> {
  readonly seats: readonly {
    readonly figures: Readonly<Record<string, Partial<FigurePosition> & { readonly at: string }>>;
  }[];
}

const figureSchema = z.strictObject({
  at: z.string(),
  weapon: z.enum(WEAPONS).optional(),
  prone: z.boolean().default(false),
  wounded: z.boolean().optional(),
  items: z.array(z.string()).default([]),
});

const positionSchema = z.strictObject({
  ...turnFields,
  actions: z.int().min(0).max(MOST_POINTS).optional(),
  floor: z.record(z.string(), z.string()).default({}),
  used: z.array(z.string()).default([]),
  seats: z.array(z.strictObject({ figures: z.record(z.string(), figureSchema).default({}) })),
});

export function fromPosition({ rules, seats }: CarpetSetup, input: unknown): CarpetState {
  const position = readInput(positionSchema, input, 'bad-position', 'the position');
  checkSeats(position, seats.length);

  const state = checkedFloor({ rules, seats });
  for (const [id, hex] of Object.entries(position.floor)) {
    state.floor[readNewItem(state, id, 'floor')] = readHex(state, hex, `floor.${id}`);
  }
  position.seats.forEach(({ figures }, seat) => {
    const path = `seats.${seat}.figures`;
    for (const [id, written] of Object.entries(figures)) {
      setFigure(state, readFigure(state, seat, id, path), written, `${path}.${id}`);
    }
  });
  for (const id of position.used) state.used |= 1 << readUsedItem(state, id);

  state.turn = position.turn;
  state.turnNumber = position.turnNumber;
  checkSides(state);
  state.actions = position.actions ?? freshActions(state, state.turn);
  return state;
}

/** The mover and a rival must be in the battle. Other sides may be out. */
function checkSides(state: CarpetState): void {
  const { turn } = state;
  const isOpposed = seatsInBattle(state).some((seat) => areRivals(state, turn, seat));
  if (isInBattle(state, turn) && isOpposed) return;
  const empty = isInBattle(state, turn)
    ? state.teams.findIndex((_, seat) => areRivals(state, turn, seat))
    : turn;
  refusePosition(`seats.${empty}.figures`, 'must list at least one figure');
}

function readHex({ field }: CarpetState, name: string, path: string): Hex {
  const hex =
    findHex(field, name) ??
    refusePosition(path, `must be a hex from ${floorSpan(field)}, not ${quote(name)}`);
  return isSolid(field, hex) ? refusePosition(path, `is ${name}, which furniture blocks`) : hex;
}

function readFigure(state: CarpetState, seat: Seat, id: string, path: string): Figure {
  const figure = figuresOf(state, seat).find(({ role }) => role.id === id);
  const team = listed(figuresOf(state, seat).map(({ role }) => role.id));
  return figure ?? refusePosition(path, `has ${quote(id)}, but a team is ${team}`);
}

function readItem({ kit }: CarpetState, id: string, path: string): Item {
  if (kit.itemIds.includes(id)) return kit.itemIds.indexOf(id);
  const items = listed(kit.itemIds) || 'none';
  return refusePosition(path, `has ${quote(id)}, but the items under these rules are ${items}`);
}

function readNewItem(state: CarpetState, id: string, path: string): Item {
  const item = readItem(state, id, path);
  if (has(itemsInPlay(state), item)) refusePosition(path, `has ${id}, which is listed twice`);
  return item;
}

function readUsedItem(state: CarpetState, id: string): Item {
  const item = readItem(state, id, 'used');
  if (has(state.used, item)) refusePosition('used', `has ${id} twice`);
  if (!has(itemsInPlay(state), item)) refusePosition('used', `has ${id}, which is out of play`);
  if (!has(state.effects.onceATurn, item)) {
    refusePosition('used', `has ${id}, which is not a once-a-turn item`);
  }
  return item;
}

function itemsInPlay(state: CarpetState): Bits {
  const carried = everyFigure(state).map((figure) => figure.items);
  const lying = state.floor.map((hex, item) => (hex === NOWHERE ? 0 : 1 << item));
  return [...carried, ...lying].reduce((all, items) => all | items, 0);
}

function setFigure(
  state: CarpetState,
  figure: Figure,
  { at, weapon, prone, wounded = prone, items }: z.output<typeof figureSchema>,
  path: string,
): void {
  const hex = readHex(state, at, `${path}.at`);
  if (!isFree(state, hex)) refusePosition(`${path}.at`, `is ${at}, which holds another figure`);
  if (prone && !wounded) refusePosition(path, 'is prone, so it must be wounded');
  if (wounded && !prone && !state.rules.woundsStay) {
    refusePosition(path, 'is wounded but standing, which needs the rule woundsStay');
  }
  // A figure keeps what it took while an invention gave it the room.
  if (items.length > figure.role.carries && state.effects.carries.items === 0) {
    const most = count(figure.role.carries, 'item');
    refusePosition(`${path}.items`, `must list at most ${most}, not ${items.length}`);
  }

  place(state, figure, hex);
  figure.weapon = weapon ?? figure.weapon;
  figure.prone = prone;
  figure.wounded = wounded;
  for (const id of items) figure.items |= 1 << readNewItem(state, id, `${path}.items`);
}

export function toPosition(state: CarpetState): CarpetPosition {
  const { kit } = state;
  const lying = state.floor.flatMap((hex, item) =>
    hex === NOWHERE ? [] : [[itemId(kit, item), hexName(hex)] as const],
  );
  const written = ({
    role,
    at,
    weapon,
    prone,
    wounded,
    items,
  }: Figure): [string, FigurePosition] => [
    role.id,
    { at: hexName(at), weapon, prone, wounded, items: itemIds(kit, items) },
  ];
  return {
    turn: state.turn,
    turnNumber: state.turnNumber,
    actions: state.actions,
    floor: Object.fromEntries(lying),
    used: itemIds(kit, state.used),
    seats: state.teams.map(({ figures }) => ({
      figures: Object.fromEntries(figures.filter(inPlay).map(written)),
    })),
  };
}

/** Points spent and items used are in a position, so they alone do not count. */
export function isMidTurn(state: CarpetState): boolean {
  const isBusy = ({ attacks, leaders }: Figure): boolean => attacks > 0 || leaders !== 0;
  const hasPassed = state.passes.some((passes) => passes > 0);
  return (
    state.drive !== null ||
    hasPassed ||
    state.hasTakenOne ||
    figuresOf(state, state.turn).some(isBusy)
  );
}

/** Every figure, removed or not, and every item once for each place that it is in. */
export function pieces(state: CarpetState): string[] {
  const figures = everyFigure(state);
  return [
    ...figures.map(pieceId),
    ...figures.flatMap((figure) => itemIds(state.kit, figure.items)),
    ...state.kit.itemIds.filter((_, item) => state.floor[item] !== NOWHERE),
  ].sort();
}
