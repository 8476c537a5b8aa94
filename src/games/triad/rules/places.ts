import { must } from '../../../engine/errors.ts';

const PLACES = [
  'in the top left corner',
  'in the middle of the top row',
  'in the top right corner',
  'left of the centre',
  'in the centre',
  'right of the centre',
  'in the bottom left corner',
  'in the middle of the bottom row',
  'in the bottom right corner',
];

/** A cell, 1 to 9, as a player would point it out. */
export function whereIs(cell: number): string {
  return must(PLACES[cell - 1]);
}
