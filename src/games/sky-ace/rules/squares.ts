import { must } from '../../../engine/errors.ts';
import { ATTACKS, type Attack } from './hero.ts';

/** A square as one integer. Squares sort in reading order, and adding a step gives a neighbour. */
export type Square = number;

/** A square as moves and positions write it: `x,y`, with x to the right and y down. */
export type SquareName = string;

export type Colour = 'red' | 'black';

const COLUMN_BITS = 15;
const ROW = 1 << COLUMN_BITS;
const MIDDLE = ROW / 2;

/** Four digits leave room for the longest game to wander without leaving the integers' grid. */
const SQUARE_NAME = /^(-?\d{1,4}),(-?\d{1,4})$/;

export const NOWHERE: Square = -1;
export const CENTRE: Square = squareAt(0, 0);

/** To the eight neighbours, in reading order. */
export const STEPS: readonly number[] = [-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1];

export function squareAt(x: number, y: number): Square {
  return (y + MIDDLE) * ROW + x + MIDDLE;
}

export function xOf(square: Square): number {
  return (square & (ROW - 1)) - MIDDLE;
}

export function yOf(square: Square): number {
  return (square >> COLUMN_BITS) - MIDDLE;
}

export function nameOf(square: Square): SquareName {
  return `${xOf(square)},${yOf(square)}`;
}

/** Null for text that names no square. */
export function readSquare(name: string): Square | null {
  const found = SQUARE_NAME.exec(name);
  return found && squareAt(Number(found[1]), Number(found[2]));
}

/** For names that are already trusted, such as a view's. */
export function squareOf(name: SquareName): Square {
  const [x, y] = name.split(',');
  return squareAt(Number(x), Number(y));
}

export function pointOf(name: SquareName): { x: number; y: number } {
  const square = squareOf(name);
  return { x: xOf(square), y: yOf(square) };
}

/** In king's steps. */
export function distance(one: Square, other: Square): number {
  return Math.max(Math.abs(xOf(one) - xOf(other)), Math.abs(yOf(one) - yOf(other)));
}

export function stepsBetween(one: SquareName, other: SquareName): number {
  return distance(squareOf(one), squareOf(other));
}

/** The square straight behind `target`, seen from its neighbour `from`. */
export function behind(from: Square, target: Square): Square {
  return target + (target - from);
}

/** `origin` is the colour of 0,0. */
export function colourAt(origin: Colour, square: Square): Colour {
  if (((xOf(square) + yOf(square)) & 1) === 0) return origin;
  return origin === 'red' ? 'black' : 'red';
}

/** An index into ATTACKS, for two squares in one straight line. */
export function attackIndex(from: Square, to: Square): number {
  const right = xOf(to) - xOf(from);
  const down = yOf(to) - yOf(from);
  if (right === 0) return 0;
  if (down === 0) return 1;
  return right === down ? 2 : 3;
}

export function attackBetween(from: Square, to: Square): Attack {
  return must(ATTACKS[attackIndex(from, to)]);
}
