import { poolOf } from '../../../collection/pool.ts';
import { STARTER_CHARACTERS } from '../../../collection/starter.ts';
import { readPool } from '../../../collection/toy.ts';
import { drawFrom, EVERYONE, oneOf, type Chance } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import { catalogueOfPools, HAND_SIZE, idOf, NO_ELEMENT, type Card } from './cards.ts';
import { named, type NamedCard, type TriadStory } from './events.ts';
import { CELLS } from './grid.ts';
import type { TriadRules, TriadSeat } from './options.ts';
import {
  addToHand,
  emptyState,
  handOf,
  moverOf,
  NO_ELEMENTS,
  poolFor,
  SEATS,
  type CellElements,
  type TriadState,
} from './state.ts';

const STARTER_POOL = readPool(poolOf(STARTER_CHARACTERS), 'the starter set');

export function fillSeats(seats: readonly TriadSeat[]): TriadSeat[] {
  return seats.map(({ pool = STARTER_POOL }) => ({ pool }));
}

export function start(
  { rules, seats }: { readonly rules: TriadRules; readonly seats: readonly TriadSeat[] },
  chance: Chance,
  story?: TriadStory,
): TriadState {
  const catalogue = catalogueOfPools(
    seats[0]?.pool ?? STARTER_POOL,
    seats[1]?.pool ?? STARTER_POOL,
  );
  const state = emptyState(rules, catalogue);
  if (rules.decks === 'pick') return state;

  for (const seat of SEATS) dealHand(state, seat, chance, story);
  beginPlay(state, chance, story);
  return state;
}

function dealHand(state: TriadState, seat: Seat, chance: Chance, story?: TriadStory): void {
  const { open } = state.rules;
  const bag = poolFor(state, seat).slice();
  const name = (card: Card): string => idOf(state.catalogue, card);
  const hand = handOf(state, seat);
  while (hand.length < HAND_SIZE)
    addToHand(hand, drawFrom(chance, bag, name, open ? EVERYONE : seat));

  if (!story) return;
  const dealt = { type: 'dealt', seat, cards: namedHand(state, seat) } as const;
  story.confide(seat, dealt, open ? dealt : { ...dealt, cards: null });
}

export function pick(state: TriadState, card: Card, chance: Chance, story?: TriadStory): void {
  const seat = moverOf(state);
  addToHand(handOf(state, seat), card);
  story?.confide(
    seat,
    { type: 'picked', seat, card: named(state, card) },
    { type: 'picked', seat, card: null },
  );
  if (handOf(state, 1).length < HAND_SIZE) return;

  if (state.rules.open) {
    for (const holder of SEATS) {
      story?.tell({ type: 'showed', seat: holder, cards: namedHand(state, holder) });
    }
  }
  beginPlay(state, chance, story);
}

function namedHand(state: TriadState, seat: Seat): NamedCard[] {
  return handOf(state, seat).map((card) => named(state, card));
}

function beginPlay(state: TriadState, chance: Chance, story?: TriadStory): void {
  state.turn = oneOf(chance, SEATS);
  state.turnNumber = 1;
  story?.tell({ type: 'started', seat: state.turn });

  if (!state.rules.elemental) return;
  state.elements = drawElements(state, chance);
  story?.tell({ type: 'elements', elements: state.elements });
}

function drawElements(state: TriadState, chance: Chance): CellElements {
  const elements = [...new Set(state.catalogue.elements)].filter((element) => element !== null);
  if (elements.length === 0) return NO_ELEMENTS;

  // Each element has a hundred tickets, of which `elementChance` are its own and the rest blank.
  const tickets: string[] = [];
  for (const element of elements) {
    for (let ticket = 0; ticket < 100; ticket++) {
      tickets.push(ticket < state.rules.elementChance ? element : NO_ELEMENT);
    }
  }
  const drawn = CELLS.map(() => oneOf(chance, tickets));
  return Object.freeze(drawn.map((element) => (element === NO_ELEMENT ? null : element)));
}
