import { must } from '../../../engine/errors.ts';
import type { BaseView, Seat } from '../../../engine/game.ts';
import { count } from '../../../engine/words.ts';
import { boostOf } from './captures.ts';
import { HAND_SIZE, idOf, idsOf, type TriadCards } from './cards.ts';
import { CELLS, type Cell } from './grid.ts';
import type { TriadRules } from './options.ts';
import {
  cardAt,
  cardCount,
  handOf,
  isPicking,
  moverOf,
  NO_ELEMENTS,
  ownerAt,
  SEATS,
  type CellElements,
  type TriadState,
} from './state.ts';

export interface PlacedCard {
  readonly card: string;
  readonly owner: Seat;
  /** What its cell's element adds to every rank. */
  readonly boost: number;
}

export interface TriadSeatView {
  /** The cards of this hand that the viewer can see. */
  readonly hand: readonly string[];
  /** How many more it holds, face down. */
  readonly hidden: number;
  /** The cards that the seat owns, on the board and in hand. */
  readonly score: number;
  readonly pool: readonly string[];
  /** The cards of this hand that everybody can see. */
  readonly faceUp: readonly string[];
  /** With closed hands: pool cards that it has played, and so cannot hold face down. */
  readonly ruledOut: readonly string[];
}

export interface TriadView extends BaseView<'triad', TriadRules> {
  /** Every card of both pools, by id. */
  readonly cards: TriadCards;
  /** Cells 1 to 9, so cell 1 is at index 0. */
  readonly board: readonly (PlacedCard | null)[];
  /** Each cell's element. All are null without Elemental. */
  readonly elements: CellElements;
  readonly seats: readonly TriadSeatView[];
}

export function toMove(state: TriadState): Seat | null {
  return state.result ? null : moverOf(state);
}

export function view(state: TriadState, viewer: Seat | null): TriadView {
  return {
    game: 'triad',
    rules: state.rules,
    seat: viewer,
    toMove: toMove(state),
    turn: state.turn,
    turnNumber: state.turnNumber,
    result: state.result,
    cards: state.catalogue.cards,
    board: CELLS.map((cell) => placedAt(state, cell)),
    elements: state.rules.elemental ? state.elements : NO_ELEMENTS,
    seats: SEATS.map((seat) => seatView(state, seat, viewer)),
  };
}

function placedAt(state: TriadState, cell: Cell): PlacedCard | null {
  const owner = ownerAt(state, cell);
  if (owner === undefined) return null;
  const card = cardAt(state, cell);
  return { card: idOf(state.catalogue, card), owner, boost: boostOf(state, card, cell) };
}

function seatView(state: TriadState, seat: Seat, viewer: Seat | null): TriadSeatView {
  const { catalogue } = state;
  const hand = handOf(state, seat);
  const memory = must(state.memories[seat]);
  const faceUp = state.rules.open && !isPicking(state) ? hand : memory.faceUp;
  const seen = seat === viewer ? hand : faceUp;
  return {
    hand: idsOf(catalogue, seen),
    hidden: hand.length - seen.length,
    score: cardCount(state, seat),
    pool: must(catalogue.poolIds[seat]),
    faceUp: idsOf(catalogue, faceUp),
    ruledOut: idsOf(catalogue, memory.ruledOut),
  };
}

export function prompt({ turnNumber, toMove: mover, seats }: TriadView): string {
  if (turnNumber > 0) return 'Place a card on an empty cell.';
  const { hand, hidden } = must(seats[mover ?? 0]);
  const picked = hand.length + hidden;
  return `Pick ${count(HAND_SIZE - picked, picked === 0 ? 'card' : 'more card')} for your hand.`;
}
