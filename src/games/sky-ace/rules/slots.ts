// What a move can name, beside a single card: how it is written, and its index in the integer.

import { refuse } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { cardOf, codeOf, parseCard, SUITS } from '../../../engine/playing-cards.ts';
import type { Card, CardCode, Suit } from '../../../engine/playing-cards.ts';
import { quote } from '../../../engine/words.ts';
import type { Slot } from '../../../kit/move-codec.ts';
import { NUMBER } from '../../../kit/move-parts.ts';
import { bandOf, cardsIn, matching, type Band, type CardSet } from './frequencies.ts';
import { distance, nameOf, readSquare, squareAt, xOf, yOf } from './squares.ts';
import type { Square, SquareName } from './squares.ts';
import { fighterOf, type State } from './state.ts';

export const MOST_SEATS = 6;

/** For a distant square or a mixed list, which no legal move has. It makes the move negative. */
const NO_INDEX = -1;

export const SEAT: Slot<State, Seat> = {
  ...NUMBER,
  size: MOST_SEATS,
  wordAt: (_, seat) => String(seat),
  read({ fighters }, word) {
    if (/^\d$/.test(word) && Number(word) < fighters.length) return Number(word);
    return refuse('bad-move', `${quote(word)} is not a seat from 0 to ${fighters.length - 1}.`);
  },
};

/** The board is endless, so a square is held as an offset from the hero whose turn it is. */
const FARTHEST = 7;
const OFFSET_BITS = 4;

export function offsetIndex(from: Square, to: Square): number {
  const right = xOf(to) - xOf(from) + FARTHEST;
  const down = yOf(to) - yOf(from) + FARTHEST;
  return (right << OFFSET_BITS) | down;
}

export function squareAtOffset(from: Square, index: number): Square {
  const right = (index >> OFFSET_BITS) - FARTHEST;
  const down = (index & ((1 << OFFSET_BITS) - 1)) - FARTHEST;
  return squareAt(xOf(from) + right, yOf(from) + down);
}

function parseSquare(text: string): Square {
  const square = readSquare(text.replace(/ ?, ?/, ','));
  return square ?? refuse('bad-move', `${quote(text)} is not a square, such as -1,2.`);
}

export const SQUARE: Slot<State, SquareName> = {
  size: 1 << (2 * OFFSET_BITS),
  takes: (words) => words.length || null,
  wordAt: (state, index) => nameOf(squareAtOffset(fighterOf(state, state.turn).at, index)),
  read(state, text) {
    const [from, to] = [fighterOf(state, state.turn).at, parseSquare(text)];
    return distance(from, to) > FARTHEST ? NO_INDEX : offsetIndex(from, to);
  },
  partOf: (text) => nameOf(parseSquare(text)),
  textOf: String,
};

const suitNamed = (word?: string): Suit | null => SUITS.find((suit) => suit === word) ?? null;

/** Its index is one more than a SuitIndex. */
export const SUIT: Slot<State, Suit | null> = {
  size: SUITS.length + 1,
  takes: ([next]) => (suitNamed(next) ? 1 : 0),
  wordAt: (_, index) => SUITS[index - 1] ?? '',
  read: (_, word) => SUITS.indexOf(word as Suit) + 1,
  partOf: suitNamed,
  textOf: (suit) => suit ?? '',
};

/** A list is a set of one band's cards, and then the band. */
const SET_BITS = 20;
const BAND_BITS = 2;

/** An empty list is the same whatever the band. */
export function listIndex(band: Band, set: CardSet): number {
  return set === 0 ? 0 : (band << SET_BITS) | set;
}

export function listAt(index: number): Card[] {
  return cardsIn(index & ((1 << SET_BITS) - 1), index >> SET_BITS);
}

function parseList(text: string): Card[] {
  const cards = text === '' ? [] : text.split(' ').map(parseCard);
  const twice = cards.find((card, place) => cards.indexOf(card) !== place);
  return twice === undefined ? cards : refuse('bad-move', `${codeOf(twice)} is listed twice.`);
}

/** They may be given in any order. */
export const CARDS: Slot<State, readonly CardCode[]> = {
  size: 1 << (SET_BITS + BAND_BITS),
  takes: (words) => words.length,
  wordAt: (_, index) => listAt(index).map(codeOf).join(' '),
  read(_, text) {
    const cards = parseList(text);
    const band = bandOf(cards[0] ?? 0);
    const isMixed = cards.some((card) => bandOf(card) !== band);
    return isMixed ? NO_INDEX : listIndex(band, matching(cards, band));
  },
  partOf: (text) => parseList(text).map(codeOf),
  textOf: (codes) => codes.toSorted((one, other) => cardOf(one) - cardOf(other)).join(' '),
};
