import type { Move, MoveForm, Seat } from '../../../engine/game.ts';
import type { Card } from '../../../engine/playing-cards.ts';
import { moveCodec, NONE, PLAYING_CARD, PLAYING_CARD_OR_NONE } from '../../../kit/move-codec.ts';
import type { PartsOf } from '../../../kit/move-parts.ts';
import type { SuitIndex } from './combat.ts';
import type { Band, CardSet } from './frequencies.ts';
import {
  CARDS,
  listAt,
  listIndex,
  offsetIndex,
  SEAT,
  SQUARE,
  squareAtOffset,
  SUIT,
} from './slots.ts';
import type { Square } from './squares.ts';
import { NO_CARD, type State } from './state.ts';

export const MOVE_FORMS: readonly MoveForm[] = [
  { usage: 'setup <seat> <x>,<y>', help: 'Place a hero before the first turn.' },
  { usage: 'move <card> <x>,<y>', help: 'Lay a card and step onto it.' },
  { usage: 'knockback <card> <seat>', help: 'Lay a card behind an enemy and push it there.' },
  { usage: 'pass <card>', help: 'Discard a card, when none can be laid.' },
  { usage: 'pass', help: 'Pass with an empty hand.' },
  { usage: 'attack <seat> <cards…>', help: 'Attack an enemy with any matching cards.' },
  { usage: 'hold', help: 'Make no attack.' },
  { usage: 'block <cards…>', help: 'Block with any matching cards, or with none.' },
  { usage: 'block <suit> <cards…>', help: 'On a Joker, name the suit that you defend with.' },
  { usage: 'discard <card>', help: 'Give up a card that a wound has cost you.' },
];

const GRAMMAR = {
  setup: { seat: SEAT, square: SQUARE },
  move: { card: PLAYING_CARD, square: SQUARE },
  knockback: { card: PLAYING_CARD, target: SEAT },
  pass: { card: PLAYING_CARD_OR_NONE },
  attack: { target: SEAT, cards: CARDS },
  hold: {},
  block: { suit: SUIT, cards: CARDS },
  discard: { card: PLAYING_CARD },
};
export type Verb = keyof typeof GRAMMAR;
export type MoveParts = PartsOf<typeof GRAMMAR>;

const codec = moveCodec(GRAMMAR, MOVE_FORMS);
export const { code, verbs, verbIn, formatMove, parseMove, partsOf, textOf } = codec;

export const HOLD = code.hold();

export function decode(state: State, move: Move): MoveParts {
  return partsOf(formatMove(state, move));
}

export function setupMove(seat: Seat, from: Square, to: Square): Move {
  return code.setup(seat, offsetIndex(from, to));
}

export function stepMove(card: Card, from: Square, to: Square): Move {
  return code.move(card, offsetIndex(from, to));
}

export function attackMove(target: Seat, band: Band, set: CardSet): Move {
  return code.attack(target, listIndex(band, set));
}

export function blockMove(named: SuitIndex, band: Band, set: CardSet): Move {
  return code.block(named + 1, listIndex(band, set));
}

export const seatIn = codec.reader(['seat', 'target']);
const cardOrNoneIn = codec.reader('card', NONE);
const offsetIn = codec.reader('square');
const suitNumberIn = codec.reader('suit');
const listIndexIn = codec.reader('cards');

export function cardIn(move: Move): Card {
  const card = cardOrNoneIn(move);
  return card === NONE ? NO_CARD : card;
}

/** The same move with another card. Every verb that has a card has it in the same bits. */
export function withCard(move: Move, card: Card): Move {
  return move - code.discard(cardIn(move)) + code.discard(card);
}

export function squareIn(move: Move, from: Square): Square {
  return squareAtOffset(from, offsetIn(move));
}

export function suitIn(move: Move): SuitIndex {
  return suitNumberIn(move) - 1;
}

/** An attack's or a block's cards. */
export function listIn(move: Move): Card[] {
  return listAt(listIndexIn(move));
}
