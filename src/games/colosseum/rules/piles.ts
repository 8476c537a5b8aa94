import { drawFrom, type Chance } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import {
  codeOf,
  insertSorted,
  removeCard,
  sortedCodes,
  type Card,
} from '../../../engine/playing-cards.ts';
import type { Creature } from './creatures.ts';
import {
  blame,
  type DrawCause,
  type EnergyLoss,
  type HandLoss,
  type Source,
  type Teller,
} from './events.ts';
import { sideOf, type Side, type State } from './state.ts';

/** Draws one by one, and stops short if the deck and the discard pile are both empty. */
export function draw(
  state: State,
  seat: Seat,
  amount: number,
  source: Source<DrawCause>,
  chance: Chance,
  story: Teller,
): void {
  const { hand } = sideOf(state, seat);
  const drawn: Card[] = [];
  for (let left = amount; left > 0 && state.deck.length + state.discard.length > 0; left--) {
    if (state.deck.length === 0) reshuffle(state, story);
    const card = drawFrom(chance, state.deck, codeOf, seat);
    insertSorted(hand, card);
    if (story) drawn.push(card);
  }
  story?.confide(
    seat,
    { type: 'draw', seat, count: drawn.length, cards: sortedCodes(drawn), ...blame(source) },
    { type: 'draw', seat, count: drawn.length, cards: null, ...blame(source) },
  );
}

function reshuffle(state: State, story: Teller): void {
  // With the deck gone, a card of the last reshuffle that I cannot see is in the other hand.
  for (const side of state.sides) {
    side.known = side.hand.filter(
      (card) => side.known.includes(card) || state.reshuffled.includes(card),
    );
  }
  state.reshuffled = state.discard;
  state.deck = state.discard.slice();
  state.discard = [];
  story?.tell({ type: 'reshuffle', count: state.deck.length });
}

export function takeFromHand(side: Side, card: Card): void {
  removeCard(side.hand, card);
  if (side.known.length > 0) side.known = side.known.filter((known) => known !== card);
}

/** For a card that the other seat sees go there. */
export function putInHand(side: Side, card: Card): void {
  insertSorted(side.hand, card);
  side.known = side.hand.filter((held) => held === card || side.known.includes(held));
}

export function discardFromHand(
  state: State,
  seat: Seat,
  cards: readonly Card[],
  source: Source<HandLoss>,
  story: Teller,
): void {
  for (const card of cards) {
    takeFromHand(sideOf(state, seat), card);
    state.discard.push(card);
  }
  if (cards.length > 0)
    story?.tell({ type: 'discard', seat, cards: cards.map(codeOf), ...blame(source) });
}

/** Newest first. */
export function discardEnergy(
  state: State,
  seat: Seat,
  creature: Creature,
  amount: number,
  source: Source<EnergyLoss>,
  story: Teller,
): void {
  if (amount === 0) return;
  const { energy } = creature;
  const kept = Math.max(0, energy.length - amount);
  creature.energy = energy.slice(0, kept);
  for (let place = energy.length - 1; place >= kept; place--)
    state.discard.push(energy[place] as Card);
  story?.tell({
    type: 'lose-energy',
    seat,
    creature: codeOf(creature.top),
    cards: energy.slice(kept).reverse().map(codeOf),
    ...blame(source),
  });
}
