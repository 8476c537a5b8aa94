import { refuse } from '../../../engine/errors.ts';
import type { Move, MoveForm, Seat } from '../../../engine/game.ts';
import { refuseShape } from '../../../engine/moves.ts';
import {
  cardOf,
  codeOf,
  parseCard,
  SUITS,
  type CardCode,
  type Suit,
} from '../../../engine/playing-cards.ts';
import { quote } from '../../../engine/words.ts';
import { NO_SUIT } from './combat.ts';
import { bandOf, matching } from './frequencies.ts';
import * as moves from './moves.ts';
import { distance, nameOf, readSquare, squareOf, type SquareName } from './squares.ts';
import { fighterOf, NO_CARD, type State } from './state.ts';

/** A move's text, taken apart. */
export type MoveParts =
  | { readonly verb: 'setup'; readonly seat: Seat; readonly square: SquareName }
  | { readonly verb: 'move'; readonly card: CardCode; readonly square: SquareName }
  | { readonly verb: 'knockback'; readonly card: CardCode; readonly target: Seat }
  | { readonly verb: 'pass'; readonly card: CardCode | null }
  | { readonly verb: 'attack'; readonly target: Seat; readonly cards: readonly CardCode[] }
  | { readonly verb: 'hold' }
  | { readonly verb: 'block'; readonly suit: Suit | null; readonly cards: readonly CardCode[] }
  | { readonly verb: 'discard'; readonly card: CardCode };

export const MOST_SEATS = 6;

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

/** The move's text, as `legalMoves` spells it. Cards may come in any order. */
export function textOf(parts: MoveParts): string {
  const sorted = (cards: readonly CardCode[]): CardCode[] =>
    cards.toSorted((one, other) => cardOf(one) - cardOf(other));

  switch (parts.verb) {
    case 'setup':
      return `setup ${parts.seat} ${parts.square}`;
    case 'move':
      return `move ${parts.card} ${parts.square}`;
    case 'knockback':
      return `knockback ${parts.card} ${parts.target}`;
    case 'pass':
      return parts.card === null ? 'pass' : `pass ${parts.card}`;
    case 'attack':
      return ['attack', parts.target, ...sorted(parts.cards)].join(' ');
    case 'hold':
      return 'hold';
    case 'block':
      return ['block', ...(parts.suit ? [parts.suit] : []), ...sorted(parts.cards)].join(' ');
    case 'discard':
      return `discard ${parts.card}`;
  }
}

/** Takes apart the text of a legal move. */
export function partsOf(text: string): MoveParts {
  return readParts(text.toLowerCase().split(' '), MOST_SEATS);
}

/** Reads lower-case words, or refuses them. */
export function readParts(words: readonly string[], seats: number): MoveParts {
  const [verb, ...rest] = words;
  const [first = '', ...others] = rest;
  const seat = (word = ''): Seat => parseSeat(word, seats);

  if (verb === 'setup' && rest.length >= 2) {
    return { verb, seat: seat(first), square: parseSquare(others) };
  }
  if (verb === 'move' && rest.length >= 2) {
    return { verb, card: parseCode(first), square: parseSquare(others) };
  }
  if (verb === 'knockback' && rest.length === 2) {
    return { verb, card: parseCode(first), target: seat(others[0]) };
  }
  if (verb === 'pass' && rest.length <= 1) return { verb, card: first ? parseCode(first) : null };
  if (verb === 'attack' && first) return { verb, target: seat(first), cards: parseList(others) };
  if (verb === 'hold' && rest.length === 0) return { verb };
  if (verb === 'block') {
    const suit = SUITS.find((name) => name === first) ?? null;
    return { verb, suit, cards: parseList(suit ? others : rest) };
  }
  if (verb === 'discard' && rest.length === 1) return { verb, card: parseCode(first) };
  return refuseShape(MOVE_FORMS, verb);
}

function parseCode(word: string): CardCode {
  return codeOf(parseCard(word));
}

function parseList(words: readonly string[]): CardCode[] {
  const codes = words.map(parseCode);
  const repeated = codes.find((code, index) => codes.indexOf(code) !== index);
  return repeated ? refuse('bad-move', `${repeated} is listed twice.`) : codes;
}

function parseSeat(word: string, seats: number): Seat {
  if (/^\d$/.test(word) && Number(word) < seats) return Number(word);
  return refuse('bad-move', `${quote(word)} is not a seat from 0 to ${seats - 1}.`);
}

function parseSquare(words: readonly string[]): SquareName {
  const text = words.join(' ');
  const square = readSquare(text.replace(/ ?, ?/, ','));
  if (square === null) refuse('bad-move', `${quote(text)} is not a square, such as -1,2.`);
  return nameOf(square);
}

export function decode(state: State, move: Move): MoveParts {
  const verb = moves.verbIn(move);
  const code = (): CardCode => codeOf(moves.cardIn(move));
  const square = (): SquareName => nameOf(moves.squareIn(move, fighterOf(state, state.turn).at));
  const list = (): CardCode[] => moves.listIn(move).map(codeOf);

  switch (verb) {
    case 'setup':
      return { verb, seat: moves.seatIn(move), square: square() };
    case 'move':
      return { verb, card: code(), square: square() };
    case 'knockback':
      return { verb, card: code(), target: moves.seatIn(move) };
    case 'pass':
      return { verb, card: moves.cardIn(move) === NO_CARD ? null : code() };
    case 'attack':
      return { verb, target: moves.seatIn(move), cards: list() };
    case 'hold':
      return { verb };
    case 'block':
      return { verb, suit: SUITS[moves.suitIn(move)] ?? null, cards: list() };
    case 'discard':
      return { verb, card: code() };
  }
}

/** Null for a move too far from legal to have an integer: a distant square, or a mixed list. */
export function encode(state: State, parts: MoveParts): Move | null {
  switch (parts.verb) {
    case 'setup':
    case 'move': {
      const from = fighterOf(state, state.turn).at;
      const to = squareOf(parts.square);
      if (distance(from, to) > moves.FARTHEST) return null;
      if (parts.verb === 'setup') return moves.setupMove(parts.seat, from, to);
      return moves.stepMove(cardOf(parts.card), from, to);
    }
    case 'attack':
    case 'block': {
      const cards = parts.cards.map(cardOf);
      const band = bandOf(cards[0] ?? 0);
      if (cards.some((card) => bandOf(card) !== band)) return null;
      const set = matching(cards, band);
      if (parts.verb === 'attack') return moves.attackMove(parts.target, band, set);
      return moves.blockMove(parts.suit ? SUITS.indexOf(parts.suit) : NO_SUIT, band, set);
    }
    case 'knockback':
      return moves.knockbackMove(cardOf(parts.card), parts.target);
    case 'pass':
      return moves.passMove(parts.card === null ? NO_CARD : cardOf(parts.card));
    case 'hold':
      return moves.HOLD;
    case 'discard':
      return moves.discardMove(cardOf(parts.card));
  }
}
