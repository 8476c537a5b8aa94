import * as z from 'zod';
import { LARGEST_POOL, poolSchema, type Pool } from '../../../collection/toy.ts';
import { sizeOf } from '../../../engine/bits.ts';
import type { Seat } from '../../../engine/game.ts';
import { readInput } from '../../../engine/input.ts';
import { checkSeats, refusePosition, turnFields } from '../../../engine/position.ts';
import { count, nearest, quote } from '../../../engine/words.ts';
import {
  catalogueOfPools,
  HAND_SIZE,
  idOf,
  idsOf,
  NEEDS_RANKS,
  NO_ELEMENT,
  unrankedIn,
  type Card,
  type TriadCards,
} from './cards.ts';
import { copiesOf, MOST_COPIES } from './deal.ts';
import { CELL_COUNT, CELLS } from './grid.ts';
import type { TriadRules } from './options.ts';
import {
  addToHand,
  cardAt,
  cardCount,
  emptyCells,
  emptyState,
  handOf,
  lay,
  NO_CARD,
  NO_ELEMENTS,
  ownerAt,
  SEATS,
  type CellElements,
  type TriadState,
} from './state.ts';

export interface TriadPosition {
  readonly cards: TriadCards;
  readonly turn: Seat;
  readonly turnNumber: number;
  readonly board: readonly ({ readonly card: string; readonly owner: Seat } | null)[];
  readonly elements: CellElements;
  readonly seats: readonly { readonly hand: readonly string[] }[];
}

export interface TriadPositionInput extends Partial<Omit<TriadPosition, 'cards' | 'seats'>> {
  readonly cards: Pool;
  readonly seats: readonly { readonly hand?: readonly string[] }[];
}

const CARDS_IN_PLAY = HAND_SIZE * SEATS.length;

const placed = z.strictObject({ card: z.string(), owner: z.literal([0, 1]) });
const element = z.string().min(1).max(40).toLowerCase();

const positionSchema = z.strictObject({
  cards: poolSchema(LARGEST_POOL * SEATS.length),
  ...turnFields,
  board: z.array(placed.nullable()).length(CELL_COUNT).optional(),
  elements: z.array(element.nullable()).length(CELL_COUNT).optional(),
  seats: z.array(z.strictObject({ hand: z.array(z.string()).max(CARDS_IN_PLAY).default([]) })),
});

export function fromPosition(
  { rules }: { readonly rules: TriadRules },
  input: unknown,
): TriadState {
  const position = readInput(positionSchema, input, 'bad-position', 'the position');
  checkSeats(position, SEATS.length);
  const unranked = unrankedIn(position.cards);
  if (unranked !== undefined) refusePosition(`cards.${unranked}`, NEEDS_RANKS);

  const state = emptyState(rules, catalogueOfPools(position.cards, position.cards));
  state.turn = position.turn;
  state.turnNumber = position.turnNumber;
  state.elements = Object.freeze(
    (position.elements ?? NO_ELEMENTS).map((name) => (name === NO_ELEMENT ? null : name)),
  );
  position.board?.forEach((entry, cell) => {
    if (entry) lay(state, entry.owner, readCard(state, entry.card, `board.${cell}.card`), cell);
  });
  position.seats.forEach(({ hand }, seat) => {
    hand.forEach((id, place) => {
      addToHand(handOf(state, seat), readCard(state, id, `seats.${seat}.hand.${place}`));
    });
  });
  checkCounts(state);
  return state;
}

function readCard(state: TriadState, id: string, path: string): Card {
  const { byId, ids } = state.catalogue;
  const card = byId.get(id);
  if (card === undefined) {
    const closest = nearest(id, ids);
    const hint = closest === undefined ? '' : ` (the nearest is ${quote(closest)})`;
    refusePosition(path, `is ${quote(id)}, which is not in cards${hint}`);
  }
  if (copiesOf(state, card) === MOST_COPIES) {
    refusePosition(path, `is a third ${quote(id)}, and no card can be in play more than twice`);
  }
  return card;
}

function checkCounts(state: TriadState): void {
  const total = cardCount(state, 0) + cardCount(state, 1);
  if (total !== CARDS_IN_PLAY) {
    refusePosition('the board and hands', `must hold ${CARDS_IN_PLAY} cards in all, not ${total}`);
  }
  const empty = sizeOf(emptyCells(state));
  if (empty === 0) refusePosition('board', 'is full, so there is no turn to play');

  for (const seat of SEATS) {
    const needed = seat === state.turn ? Math.ceil(empty / 2) : Math.floor(empty / 2);
    const held = handOf(state, seat).length;
    if (held >= needed) continue;
    const problem = `needs ${count(needed, 'card')} to finish the board, and has ${held}`;
    refusePosition(`seats.${seat}.hand`, problem);
  }
}

export function toPosition(state: TriadState): TriadPosition {
  const { catalogue } = state;
  return {
    cards: catalogue.cards,
    turn: state.turn,
    turnNumber: state.turnNumber,
    board: CELLS.map((cell) => {
      const owner = ownerAt(state, cell);
      return owner === undefined ? null : { card: idOf(catalogue, cardAt(state, cell)), owner };
    }),
    elements: state.elements,
    seats: state.hands.map((hand) => ({ hand: idsOf(catalogue, hand) })),
  };
}

export function pieces(state: TriadState): string[] {
  const cards = [...state.board, ...state.hands.flat()].filter((card) => card !== NO_CARD);
  return idsOf(state.catalogue, cards);
}
