import type { Move, Seat } from '../../../engine/game.ts';
import type { Card } from '../../../engine/playing-cards.ts';
import type { SuitIndex } from './combat.ts';
import { cardsIn, type Band, type CardSet } from './frequencies.ts';
import { squareAt, xOf, yOf, type Square } from './squares.ts';

/*
 * A move is 27 bits. An attack or a block:
 *   kind (2) | target or suit (3) | band (2) | set of that band's cards (20)
 * Any other move:
 *   0 (2) | seat (3) | unused (4) | verb (3) | offset x (4) | offset y (4) | card (7)
 * The board is endless, so a square is held as an offset from the hero whose turn it is.
 */
const KIND_SHIFT = 25;
const SEAT_SHIFT = 22;
const BAND_SHIFT = 20;
const VERB_SHIFT = 15;
const X_SHIFT = 11;
const Y_SHIFT = 7;

/** The largest offset that a move can hold. No legal move comes near it. */
export const FARTHEST = 7;

const VERBS = ['hold', 'attack', 'block', 'setup', 'move', 'knockback', 'pass', 'discard'] as const;
export type Verb = (typeof VERBS)[number];

const ATTACK = VERBS.indexOf('attack') << KIND_SHIFT;
const BLOCK = VERBS.indexOf('block') << KIND_SHIFT;
const SETUP = VERBS.indexOf('setup') << VERB_SHIFT;
const STEP = VERBS.indexOf('move') << VERB_SHIFT;
const KNOCKBACK = VERBS.indexOf('knockback') << VERB_SHIFT;
const PASS = VERBS.indexOf('pass') << VERB_SHIFT;
const DISCARD = VERBS.indexOf('discard') << VERB_SHIFT;

export const HOLD: Move = 0;

export function setupMove(seat: Seat, from: Square, to: Square): Move {
  return SETUP | (seat << SEAT_SHIFT) | offsetBits(from, to);
}

export function stepMove(card: Card, from: Square, to: Square): Move {
  return STEP | offsetBits(from, to) | (card + 1);
}

export function knockbackMove(card: Card, target: Seat): Move {
  return KNOCKBACK | (target << SEAT_SHIFT) | (card + 1);
}

/** NO_CARD for an empty hand. */
export function passMove(card: Card): Move {
  return PASS | (card + 1);
}

export function discardMove(card: Card): Move {
  return DISCARD | (card + 1);
}

export function attackMove(target: Seat, band: Band, set: CardSet): Move {
  return ATTACK | (target << SEAT_SHIFT) | setBits(band, set);
}

export function blockMove(named: SuitIndex, band: Band, set: CardSet): Move {
  return BLOCK | ((named + 1) << SEAT_SHIFT) | setBits(band, set);
}

export function verbIn(move: Move): Verb {
  return VERBS[move >> KIND_SHIFT || (move >> VERB_SHIFT) & 7] as Verb;
}

export function seatIn(move: Move): Seat {
  return (move >> SEAT_SHIFT) & 7;
}

export function suitIn(move: Move): SuitIndex {
  return seatIn(move) - 1;
}

export function cardIn(move: Move): Card {
  return (move & 127) - 1;
}

/** The same move with another card. */
export function withCard(move: Move, card: Card): Move {
  return move - cardIn(move) + card;
}

export function squareIn(move: Move, from: Square): Square {
  const right = ((move >> X_SHIFT) & 15) - FARTHEST;
  const down = ((move >> Y_SHIFT) & 15) - FARTHEST;
  return squareAt(xOf(from) + right, yOf(from) + down);
}

/** An attack's or a block's cards. */
export function listIn(move: Move): Card[] {
  return cardsIn(move & ((1 << BAND_SHIFT) - 1), (move >> BAND_SHIFT) & 3);
}

function offsetBits(from: Square, to: Square): number {
  const right = xOf(to) - xOf(from) + FARTHEST;
  const down = yOf(to) - yOf(from) + FARTHEST;
  return (right << X_SHIFT) | (down << Y_SHIFT);
}

/** An empty list is the same move whatever the band. */
function setBits(band: Band, set: CardSet): number {
  return set === 0 ? 0 : (band << BAND_SHIFT) | set;
}
