import { has, only, sizeOf } from '../../../engine/bits.ts';
import type { Seat } from '../../../engine/game.ts';
import type { OwnState } from '../../../kit/definition.ts';
import type { Card, TriadCard } from './cards.ts';
import type { TriadEvent } from './events.ts';
import { ALL_CELLS, type Cell, type Cells } from './grid.ts';
import type { OPTIONS } from './options.ts';
import type { EACH, ZONES } from './zones.ts';

export type TriadState = OwnState<typeof OPTIONS, typeof ZONES, typeof EACH, TriadCard, TriadEvent>;

export const SEATS: readonly Seat[] = [0, 1];
export const NO_CARD: Card = -1;

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

export function emptyCells(state: TriadState): Cells {
  return ALL_CELLS & ~state.seat(0).cells & ~state.seat(1).cells;
}

export function cardAt(state: TriadState, cell: Cell): Card {
  return state.board[cell] as Card;
}

export function ownerAt(state: TriadState, cell: Cell): Seat | undefined {
  return SEATS.find((seat) => has(state.seat(seat).cells, cell));
}

/** The cards that a seat owns, on the board and in hand. */
export function cardCount(state: TriadState, seat: Seat): number {
  return sizeOf(state.seat(seat).cells) + state.seat(seat).hand.length;
}

export function isPicking(state: TriadState): boolean {
  return state.turnNumber === 0;
}

/** Puts a card on a cell, taking nothing. */
export function lay(state: TriadState, seat: Seat, card: Card, cell: Cell): void {
  state.board[cell] = card;
  state.seat(seat).cells |= only(cell);
}
