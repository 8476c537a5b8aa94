import { must } from '../../../engine/errors.ts';
import { pointOf, type SquareName } from './squares.ts';

// Each list is the three by three squares round a hero, in reading order.
const WAYS = [
  ['up and left', 'up', 'up and right'],
  ['left', 'nowhere', 'right'],
  ['down and left', 'down', 'down and right'],
];
const SIDES = [
  ['above and left of', 'above', 'above and right of'],
  ['left of', 'under', 'right of'],
  ['below and left of', 'below', 'below and right of'],
];

function lookUp(words: readonly (readonly string[])[], from: SquareName, to: SquareName): string {
  const [start, end] = [pointOf(from), pointOf(to)];
  return must(words[Math.sign(end.y - start.y) + 1]?.[Math.sign(end.x - start.x) + 1]);
}

/** "up and left". The board is drawn the same way up for every seat. */
export function wayTo(from: SquareName, to: SquareName): string {
  return lookUp(WAYS, from, to);
}

/** "above and left of": where `square` lies, before the name of whoever is on `landmark`. */
export function sideOf(landmark: SquareName, square: SquareName): string {
  return lookUp(SIDES, landmark, square);
}
