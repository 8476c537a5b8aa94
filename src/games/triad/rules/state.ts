import { has, only, sizeOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Result, Seat } from '../../../engine/game.ts';
import { HAND_SIZE, type Card, type Catalogue } from './cards.ts';
import { ALL_CELLS, CELLS, type Cell, type Cells } from './grid.ts';
import type { TriadRules } from './options.ts';

export const SEATS: readonly Seat[] = [0, 1];
export const NO_CARD: Card = -1;

export type CellElements = readonly (string | null)[];
export const NO_ELEMENTS: CellElements = Object.freeze(CELLS.map(() => null));

/** What everybody has learnt about a closed hand. It is replaced, never changed. */
export interface Memory {
  /** Cards that came back from the board for Sudden Death. */
  readonly faceUp: readonly Card[];
  /** Cards of the seat's pool that it has already played from among its face-down ones. */
  readonly ruledOut: readonly Card[];
}

const NO_MEMORY: Memory = { faceUp: [], ruledOut: [] };
const NO_MEMORIES = [NO_MEMORY, NO_MEMORY];
const EMPTY_BOARD = CELLS.map(() => NO_CARD);

export interface TriadState {
  readonly rules: TriadRules;
  readonly catalogue: Catalogue;
  readonly board: Card[];
  /** Each seat's cells. */
  readonly owned: Cells[];
  /** In catalogue order, which gives away nothing about when a card came. */
  readonly hands: Card[][];
  elements: CellElements;
  memories: readonly Memory[];
  turn: Seat;
  turnNumber: number;
  result: Result | null;
}

export function emptyState(rules: TriadRules, catalogue: Catalogue): TriadState {
  return {
    rules,
    catalogue,
    board: EMPTY_BOARD.slice(),
    owned: [0, 0],
    hands: [[], []],
    elements: NO_ELEMENTS,
    memories: NO_MEMORIES,
    turn: 0,
    turnNumber: 0,
    result: null,
  };
}

export function clone(state: TriadState): TriadState {
  return {
    rules: state.rules,
    catalogue: state.catalogue,
    board: state.board.slice(),
    owned: state.owned.slice(),
    hands: [handOf(state, 0).slice(), handOf(state, 1).slice()],
    elements: state.elements,
    memories: state.memories,
    turn: state.turn,
    turnNumber: state.turnNumber,
    result: state.result,
  };
}

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

export function handOf(state: TriadState, seat: Seat): Card[] {
  return state.hands[seat] as Card[];
}

export function poolFor(state: TriadState, seat: Seat): readonly Card[] {
  return must(state.catalogue.pools[seat]);
}

export function cellsOf(state: TriadState, seat: Seat): Cells {
  return state.owned[seat] as Cells;
}

export function emptyCells(state: TriadState): Cells {
  return ALL_CELLS & ~cellsOf(state, 0) & ~cellsOf(state, 1);
}

export function cardAt(state: TriadState, cell: Cell): Card {
  return state.board[cell] as Card;
}

export function ownerAt(state: TriadState, cell: Cell): Seat | undefined {
  return SEATS.find((seat) => has(cellsOf(state, seat), cell));
}

/** The cards that a seat owns, on the board and in hand. */
export function cardCount(state: TriadState, seat: Seat): number {
  return sizeOf(cellsOf(state, seat)) + handOf(state, seat).length;
}

export function isPicking(state: TriadState): boolean {
  return state.turnNumber === 0;
}

/** The seat to move in an unfinished game. */
export function moverOf(state: TriadState): Seat {
  if (!isPicking(state)) return state.turn;
  return handOf(state, 0).length < HAND_SIZE ? 0 : 1;
}

export function addToHand(hand: Card[], card: Card): void {
  let place = hand.length;
  for (; place > 0 && (hand[place - 1] as Card) > card; place--) {
    hand[place] = hand[place - 1] as Card;
  }
  hand[place] = card;
}

export function takeFromHand(hand: Card[], card: Card): void {
  for (let place = hand.indexOf(card) + 1; place < hand.length; place++) {
    hand[place - 1] = hand[place] as Card;
  }
  hand.pop();
}

/** Puts a card on a cell, taking nothing. */
export function lay(state: TriadState, seat: Seat, card: Card, cell: Cell): void {
  state.board[cell] = card;
  state.owned[seat] = cellsOf(state, seat) | only(cell);
}
