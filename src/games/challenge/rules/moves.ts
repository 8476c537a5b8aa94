import type { Move, Seat } from '../../../engine/game.ts';
import type { CardIndex, StatIndex } from './cards.ts';

// From the lowest bit: the verb (2), the stat (2), the target (3), two declarations, the card.

export const PICK = 0;
export const CHALLENGE = 1;
export const SWITCH = 2;
export const RESPOND = 3;
export type Verb = typeof PICK | typeof CHALLENGE | typeof SWITCH | typeof RESPOND;

const STAT_SHIFT = 2;
const TARGET_SHIFT = 4;
const ALL_IN = 1 << 7;
const ELEMENTAL = 1 << 8;
const CARD_SHIFT = 9;

export function pickMove(card: CardIndex): Move {
  return PICK | (card << CARD_SHIFT);
}

export function challengeMove(target: Seat, stat: StatIndex, card: CardIndex): Move {
  return CHALLENGE | (stat << STAT_SHIFT) | (target << TARGET_SHIFT) | (card << CARD_SHIFT);
}

export function switchMove(item: CardIndex, stat: StatIndex): Move {
  return SWITCH | (stat << STAT_SHIFT) | (item << CARD_SHIFT);
}

export function respondMove(card: CardIndex, allIn: boolean, elemental: boolean): Move {
  return RESPOND | (allIn ? ALL_IN : 0) | (elemental ? ELEMENTAL : 0) | (card << CARD_SHIFT);
}

export function verbIn(move: Move): Verb {
  return (move & 3) as Verb;
}

export function cardIn(move: Move): CardIndex {
  return move >> CARD_SHIFT;
}

export function statIn(move: Move): StatIndex {
  return (move >> STAT_SHIFT) & 3;
}

export function targetIn(move: Move): Seat {
  return (move >> TARGET_SHIFT) & 7;
}

export function isAllIn(move: Move): boolean {
  return (move & ALL_IN) !== 0;
}

export function isElemental(move: Move): boolean {
  return (move & ELEMENTAL) !== 0;
}
