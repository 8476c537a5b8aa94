import { has, setOf, type Bits } from '../../../engine/bits.ts';

/** Counts from 0, row by row. Moves, views and events number the cells from 1. */
export type Cell = number;

export type Cells = Bits;

const WIDTH = 3;
export const CELL_COUNT = WIDTH * WIDTH;
export const CELLS: readonly Cell[] = Array.from({ length: CELL_COUNT }, (_, cell) => cell);
export const ALL_CELLS: Cells = (1 << CELL_COUNT) - 1;

const SETS: readonly Cells[] = Array.from({ length: ALL_CELLS + 1 }, (_, cells) => cells);

/** The row and column steps across each side: top, right, bottom, left. */
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;

const SIDES_TOWARD = Int8Array.from(
  CELLS.flatMap((cell) =>
    CELLS.map((other) => {
      const rows = Math.floor(other / WIDTH) - Math.floor(cell / WIDTH);
      const columns = (other % WIDTH) - (cell % WIDTH);
      return STEPS.findIndex(([down, across]) => down === rows && across === columns);
    }),
  ),
);

/** Which side of a cell touches another, as a place in SIDES; −1 if they do not touch. */
export function sideToward(cell: Cell, other: Cell): number {
  return SIDES_TOWARD[cell * CELL_COUNT + other] as number;
}

const BORDERS = Int16Array.from(SETS, (cells) => {
  const touches = (other: Cell): boolean =>
    CELLS.some((cell) => has(cells, cell) && sideToward(cell, other) >= 0);
  return setOf(CELLS.filter(touches));
});

/** Every cell that touches one of these. */
export function touching(cells: Cells): Cells {
  return BORDERS[cells] as number;
}

const WALLS = CELLS.map((cell) =>
  [...STEPS.keys()].filter((side) => CELLS.every((other) => sideToward(cell, other) !== side)),
);

/** The sides of a cell that face the board's edge. */
export function wallsOf(cell: Cell): readonly number[] {
  return WALLS[cell] as number[];
}
