// Cells run from 1 to 9, and columns and rows from 0 to 2.

export const columnOf = (cell: number): number => (cell - 1) % 3;
export const rowOf = (cell: number): number => Math.floor((cell - 1) / 3);

/** Across, and then down. */
export function cellsToward(cell: number, other: number): [number, number] {
  return [columnOf(other) - columnOf(cell), rowOf(other) - rowOf(cell)];
}
