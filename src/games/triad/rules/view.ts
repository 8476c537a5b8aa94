import { must } from '../../../engine/errors.ts';
import type { BaseView, Seat } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import type { OwnView } from '../../../kit/definition.ts';
import { boostAt, sideBoostsAt, type SideBoosts } from './captures.ts';
import type { Card, TriadCards } from './cards.ts';
import type { TriadRules } from './options.ts';
import { cardCount, isPicking, lay, ownerAt, type TriadState } from './state.ts';
import { MOST_COPIES, NO_ELEMENTS, type CellElements } from './zones.ts';

export interface PlacedCard {
  readonly card: string;
  readonly owner: Seat;
  /** What its cell's element, and inventions, add to every rank. */
  readonly boost: number;
  /** What inventions add to single sides, if they add anything. */
  readonly sides?: SideBoosts;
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

export function show(state: TriadState, viewer: Seat | null): OwnView<TriadView> {
  const { catalogue, rules } = state;
  const board = state.board.map((card, cell) => {
    const owner = ownerAt(state, cell);
    if (owner === undefined) return null;
    const placed = { card: catalogue.idOf(card), owner, boost: boostAt(state, cell) };
    const sides = sideBoostsAt(state, cell);
    return sides ? { ...placed, sides } : placed;
  });
  const seats = state.seats.map((held, seat) => {
    const faceUp = rules.open && !isPicking(state) ? held.hand : held.faceUp;
    const seen = seat === viewer ? held.hand : faceUp;
    return {
      hand: catalogue.idsOf(seen),
      hidden: held.hand.length - seen.length,
      score: cardCount(state, seat),
      pool: must(catalogue.poolIds[seat]),
      faceUp: catalogue.idsOf(faceUp),
      ruledOut: catalogue.idsOf(held.ruledOut),
    };
  });
  const elements = rules.elemental ? state.elements : NO_ELEMENTS;
  return { cards: catalogue.cards, board, elements, seats };
}

export function guess(state: TriadState, view: TriadView, random: Random): void {
  const { catalogue } = state;
  state.elements = view.elements;
  view.board.forEach((on, cell) => on && lay(state, on.owner, catalogue.withId(on.card), cell));
  view.seats.forEach(({ hand, faceUp, ruledOut }, seat) => {
    state.seat(seat).hand = catalogue.withIds(hand);
    if (view.rules.open) return;
    state.seat(seat).faceUp = catalogue.withIds(faceUp);
    state.seat(seat).ruledOut = catalogue.withIds(ruledOut);
  });
  view.seats.forEach(({ hidden }, seat) => hidden > 0 && guessHand(state, seat, hidden, random));
}

function guessHand(state: TriadState, seat: Seat, hidden: number, random: Random): void {
  const pool = state.catalogue.pool(seat);
  const { hand, ruledOut } = state.seat(seat);
  const size = hand.length + hidden;

  let bag = pool.slice();
  let strict = true;
  while (hand.length < size) {
    // Only a written position can hold both copies of a card face down in one hand.
    if (bag.length === 0) [bag, strict] = [pool.slice(), false];
    const card = random.take(bag);
    if (strict && ruledOut.includes(card)) continue;
    if (copiesOf(state, card) < MOST_COPIES) state.catalogue.insert(hand, card);
  }
}

function copiesOf(state: TriadState, card: Card): number {
  let copies = 0;
  for (const cards of [state.board, state.seat(0).hand, state.seat(1).hand]) {
    for (const other of cards) if (other === card) copies++;
  }
  return copies;
}
