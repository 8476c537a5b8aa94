import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { catalogueOfView, type Card, type Catalogue } from './cards.ts';
import { addToHand, emptyState, handOf, lay, poolFor, SEATS, type TriadState } from './state.ts';
import type { TriadView } from './view.ts';

/** Each seat brings at most one copy of a card. */
export const MOST_COPIES = 2;

/** All that a view shows, as a state whose hands lack their face-down cards. */
export function visibleState(view: TriadView): TriadState {
  const catalogue = catalogueOfView(view);
  const state = emptyState(view.rules, catalogue);
  state.elements = view.elements;
  state.turn = view.turn;
  state.turnNumber = view.turnNumber;
  state.result = view.result;

  view.board.forEach((placed, cell) => {
    if (placed) lay(state, placed.owner, must(catalogue.byId.get(placed.card)), cell);
  });
  view.seats.forEach(({ hand }, seat) => {
    state.hands[seat] = cardsOf(catalogue, hand);
  });
  if (!view.rules.open) {
    state.memories = view.seats.map(({ faceUp, ruledOut }) => ({
      faceUp: cardsOf(catalogue, faceUp),
      ruledOut: cardsOf(catalogue, ruledOut),
    }));
  }
  return state;
}

function cardsOf(catalogue: Catalogue, ids: readonly string[]): Card[] {
  const cards: Card[] = [];
  for (const id of ids) cards.push(must(catalogue.byId.get(id)));
  return cards;
}

export function deal(view: TriadView, random: Random): TriadState {
  const state = visibleState(view);
  for (const seat of SEATS) {
    const { hidden } = must(view.seats[seat]);
    if (hidden > 0) guessHand(state, seat, hidden, random);
  }
  return state;
}

function guessHand(state: TriadState, seat: Seat, hidden: number, random: Random): void {
  const pool = poolFor(state, seat);
  const hand = handOf(state, seat);
  const size = hand.length + hidden;
  const { ruledOut } = must(state.memories[seat]);

  let bag = pool.slice();
  let strict = true;
  while (hand.length < size) {
    // Only a written position can hold both copies of a card face down in one hand.
    if (bag.length === 0) [bag, strict] = [pool.slice(), false];
    const place = random.below(bag.length);
    const card = must(bag[place]);
    bag[place] = must(bag.at(-1));
    bag.pop();
    if (strict && ruledOut.includes(card)) continue;
    if (copiesOf(state, card) < MOST_COPIES) addToHand(hand, card);
  }
}

export function copiesOf(state: TriadState, card: Card): number {
  let copies = 0;
  for (const cards of [state.board, ...state.hands]) {
    for (const other of cards) if (other === card) copies++;
  }
  return copies;
}
