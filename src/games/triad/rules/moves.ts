import { lowest, withoutLowest } from '../../../engine/bits.ts';
import type { Move } from '../../../engine/game.ts';
import { HAND_SIZE, nameOf, type Card } from './cards.ts';
import { CELL_COUNT, type Cell } from './grid.ts';
import { whereIs } from './places.ts';
import {
  cardAt,
  emptyCells,
  handOf,
  isPicking,
  moverOf,
  poolFor,
  type TriadState,
} from './state.ts';

// A move is a card above a cell. A pick names the cell after the last.
const CELL_BITS = 4;
const PICK = CELL_COUNT;

export function placeMove(card: Card, cell: Cell): Move {
  return (card << CELL_BITS) | cell;
}

export function pickMove(card: Card): Move {
  return placeMove(card, PICK);
}

export function cardOf(move: Move): Card {
  return move >> CELL_BITS;
}

export function cellOf(move: Move): Cell {
  return move & ((1 << CELL_BITS) - 1);
}

export function isPick(move: Move): boolean {
  return cellOf(move) === PICK;
}

export function legalMoves(state: TriadState): Move[] {
  if (state.result) return [];
  const seat = moverOf(state);
  const hand = handOf(state, seat);
  if (isPicking(state)) {
    return poolFor(state, seat)
      .filter((card) => !hand.includes(card))
      .map(pickMove);
  }

  const moves: Move[] = [];
  const empty = emptyCells(state);
  let previous: Card | undefined;
  for (const card of hand) {
    // Two copies lie side by side, and their moves are listed once.
    if (card === previous) continue;
    previous = card;
    for (let left = empty; left !== 0; left = withoutLowest(left)) {
      moves.push(placeMove(card, lowest(left)));
    }
  }
  return moves;
}

export function whyNot(state: TriadState, move: Move): string {
  const hand = handOf(state, moverOf(state));
  const held = hand.includes(cardOf(move));
  const name = nameOf(state.catalogue, cardOf(move));

  if (isPicking(state)) {
    if (isPick(move))
      return held ? `You have already picked ${name}.` : `${name} is not in your pool.`;
    return `Pick your hand first: it needs ${HAND_SIZE} cards and has ${hand.length}.`;
  }
  if (isPick(move)) return 'The hands are settled, so place one of your cards.';
  if (!held) return `${name} is not in your hand.`;
  const occupant = nameOf(state.catalogue, cardAt(state, cellOf(move)));
  return `A card needs an empty cell, and ${occupant} is ${whereIs(cellOf(move) + 1)}.`;
}
