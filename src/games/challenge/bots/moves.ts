import type { Move } from '../../../engine/game.ts';
import type { CardIndex } from '../rules/cards.ts';
import { challenge } from '../rules/index.ts';
import { ALL_IN, declaredBy } from '../rules/turn.ts';

const { codes } = challenge.kit;
const respond = codes.named('respond').code;
export const declaredIn = codes.reader('declared');

export const pickMove = codes.named('pick').code;
export const challengeMove = codes.named('challenge').code;
export const switchMove = codes.named('switch').code;

export function respondMove(card: CardIndex, allIn: boolean, elemental: boolean): Move {
  return respond(card, declaredBy(allIn, elemental));
}

export const cardIn = codes.reader('card');
export const statIn = codes.reader('stat');
export const targetIn = codes.reader('seat');

export function verbIn(move: Move): string {
  return codes.verbOf(move).verb;
}

export function isAllIn(move: Move): boolean {
  return (declaredIn(move) & ALL_IN) !== 0;
}
