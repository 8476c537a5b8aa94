import { membersOf, setOf, type Bits } from '../../../engine/bits.ts';
import { Shape } from '../../../kit/board.ts';

/** Counts from 0, row by row. Moves, views and events number the cells from 1. */
export type Cell = number;
export type Cells = Bits;

const GRID = new Shape(3, 3);
export const CELLS = GRID.cells;
export const CELL_COUNT = CELLS.length;
export const ALL_CELLS: Cells = setOf(CELLS);

// Searches ask these all the time, so each answer is worked out once.
const NEIGHBOURS = CELLS.map((cell) => GRID.acrossSides(cell));
const SIDES_TOWARD = Int8Array.from(NEIGHBOURS.flatMap((by) => CELLS.map((to) => by.indexOf(to))));
const WALLS = NEIGHBOURS.map((by) => [...by.keys()].filter((side) => by[side] === null));
const MEMBERS = Array.from({ length: ALL_CELLS + 1 }, (_, cells) => membersOf(cells));
const BORDERS = Int16Array.from(MEMBERS, (all) =>
  setOf(all.flatMap((at) => GRID.beside[at] ?? [])),
);

/** Which side of a cell touches another, as a place in SIDES; −1 if they do not touch. */
export function sideToward(cell: Cell, other: Cell): number {
  return SIDES_TOWARD[cell * CELL_COUNT + other] as number;
}

/** The sides of a cell that face the board's edge. */
export function wallsOf(cell: Cell): readonly number[] {
  return WALLS[cell] as number[];
}

export function cellsIn(cells: Cells): readonly Cell[] {
  return MEMBERS[cells] as Cell[];
}

/** Every cell that touches one of these. */
export function touching(cells: Cells): Cells {
  return BORDERS[cells] as number;
}

const PLACES = [
  ['in the top left corner', 'in the middle of the top row', 'in the top right corner'],
  ['left of the centre', 'in the centre', 'right of the centre'],
  ['in the bottom left corner', 'in the middle of the bottom row', 'in the bottom right corner'],
].flat();

/** A cell, 1 to 9, as a player would point it out. */
export function whereIs(cell: number): string {
  return PLACES[cell - 1] as string;
}
