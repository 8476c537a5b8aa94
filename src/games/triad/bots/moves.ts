import type { Move } from '../../../engine/game.ts';
import { triad } from '../rules/index.ts';

const { codes } = triad.kit;
const PICK = codes.named('pick');

export const pickMove = PICK.code;
export const cardOf = codes.reader('card');
export const cellOf = codes.reader('cell');

export function isPick(move: Move): boolean {
  return codes.verbOf(move) === PICK;
}
