import { must } from '../../../engine/errors.ts';

/** A row times 32 plus a column, both counted from 0. */
export type Hex = number;

/** Where a figure or an item is while it is not on the floor. */
export const NOWHERE: Hex = -1;

export const MOST_COLUMNS = 26;
export const MOST_ROWS = 51;

export interface FloorSize {
  readonly columns: number;
  readonly rows: number;
}

export function hexAt(column: number, row: number): Hex {
  return (row << 5) | column;
}

export function columnOf(hex: Hex): number {
  return hex & 31;
}

export function rowOf(hex: Hex): number {
  return hex >> 5;
}

/** The column counted along a slanting line of hexes, in which distances are simple sums. */
function slantOf(hex: Hex): number {
  return columnOf(hex) - (rowOf(hex) >> 1);
}

export function columnName(column: number): string {
  return String.fromCharCode('a'.charCodeAt(0) + column);
}

const NAMES = Array.from(
  { length: hexAt(0, MOST_ROWS) },
  (_, hex) => `${columnName(columnOf(hex))}${rowOf(hex) + 1}`,
);
const HEXES = new Map(NAMES.map((name, hex) => [name, hex]));

export function hexName(hex: Hex): string {
  return must(NAMES[hex]);
}

/** For a name from a view, an event or a legal move. Use `findHex` for an untrusted one. */
export function hexNamed(name: string): Hex {
  return must(HEXES.get(name));
}

export function findHex(floor: FloorSize, name: string): Hex | undefined {
  const hex = HEXES.get(name);
  return hex !== undefined && isOnFloor(floor, columnOf(hex), rowOf(hex)) ? hex : undefined;
}

function isOnFloor(floor: FloorSize, column: number, row: number): boolean {
  return column >= 0 && column < floor.columns && row >= 0 && row < floor.rows;
}

/** "a1 to m25". */
export function floorSpan(floor: FloorSize): string {
  return `a1 to ${hexName(hexAt(floor.columns - 1, floor.rows - 1))}`;
}

/** In hexes. Bases touch at 1. */
export function distance(from: Hex, to: Hex): number {
  const across = slantOf(to) - slantOf(from);
  const down = rowOf(to) - rowOf(from);
  return (Math.abs(across) + Math.abs(down) + Math.abs(across + down)) >> 1;
}

/** The square of the straight line between two centres, which is a whole number. */
export function squaredSpan(from: Hex, to: Hex): number {
  const across = slantOf(to) - slantOf(from);
  const down = rowOf(to) - rowOf(from);
  return across * across + across * down + down * down;
}

/** In hex widths from the centre of a1, with y growing with the row. */
export function centreOf(hex: Hex): { readonly x: number; readonly y: number } {
  return { x: columnOf(hex) + (rowOf(hex) & 1) / 2, y: (rowOf(hex) * Math.sqrt(3)) / 2 };
}

/** A step from one hex to another: along its row, and down the line that slants to the right. */
export interface Offset {
  readonly across: number;
  readonly down: number;
}

export function offsetFrom(from: Hex, to: Hex): Offset {
  return { across: slantOf(to) - slantOf(from), down: rowOf(to) - rowOf(from) };
}

/** NOWHERE if that is off the floor. */
export function shifted(floor: FloorSize, hex: Hex, { across, down }: Offset): Hex {
  const row = rowOf(hex) + down;
  const column = slantOf(hex) + across + (row >> 1);
  return isOnFloor(floor, column, row) ? hexAt(column, row) : NOWHERE;
}

/** By sixths of a full turn, from along the rows toward down them. */
export function turned(offset: Offset, sixths: number): Offset {
  const { across, down } = offset;
  return sixths === 0 ? offset : turned({ across: -down, down: across + down }, sixths - 1);
}

const DIRECTIONS = [0, 1, 2, 3, 4, 5].map((sixths) => turned({ across: 1, down: 0 }, sixths));

export function neighboursOf(floor: FloorSize, hex: Hex): Hex[] {
  return DIRECTIONS.map((way) => shifted(floor, hex, way)).filter((next) => next !== NOWHERE);
}

/** Where `hex` lands when it is carried the same way as `from` goes to `to`; or NOWHERE. */
export function carried(floor: FloorSize, hex: Hex, from: Hex, to: Hex): Hex {
  return shifted(floor, hex, offsetFrom(from, to));
}

/** The columns of `row` within `radius` of `centre`, as bits. The row must be within it too. */
export function columnsWithin(floor: FloorSize, centre: Hex, radius: number, row: number): number {
  const down = row - rowOf(centre);
  const middle = slantOf(centre) + (row >> 1);
  const first = Math.max(0, middle - radius - Math.min(0, down));
  const last = Math.min(floor.columns - 1, middle + radius - Math.max(0, down));
  return first > last ? 0 : (2 << last) - (1 << first);
}

/** Every hex of the rows `first` to `last`, counted from 0; the whole floor by default. */
export function hexesOf(floor: FloorSize, first = 0, last = floor.rows - 1): Hex[] {
  const hexes: Hex[] = [];
  for (let row = first; row <= last; row++) {
    for (let column = 0; column < floor.columns; column++) hexes.push(hexAt(column, row));
  }
  return hexes;
}

/** How many hexes `from` is off the nearest of the straight lines of hexes through `to`. */
export function offLine(from: Hex, to: Hex): number {
  const across = slantOf(to) - slantOf(from);
  const down = rowOf(to) - rowOf(from);
  return Math.min(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

export function inLine(from: Hex, to: Hex): boolean {
  return offLine(from, to) === 0;
}

/** Whether the line between two centres passes less than half a hex from the centre of a third. */
export function isBetween(hex: Hex, from: Hex, to: Hex): boolean {
  return clearance(hex, from, to) < 0;
}

/** The same, or at exactly half a hex: no line slips between two hexes that touch. */
export function grazes(hex: Hex, from: Hex, to: Hex): boolean {
  return clearance(hex, from, to) <= 0;
}

/** 0 for a line that passes at half a hex. It is worked in whole numbers, because many do. */
function clearance(hex: Hex, from: Hex, to: Hex): number {
  const across = slantOf(to) - slantOf(from);
  const down = rowOf(to) - rowOf(from);
  const hexAcross = slantOf(hex) - slantOf(from);
  const hexDown = rowOf(hex) - rowOf(from);

  const lengthSquared = squaredSpan(from, to);
  const twiceAlong = hexAcross * (2 * across + down) + hexDown * (2 * down + across);
  if (twiceAlong <= 0 || twiceAlong >= 2 * lengthSquared) return 1;
  const aside = across * hexDown - down * hexAcross;
  return 3 * aside * aside - lengthSquared;
}
