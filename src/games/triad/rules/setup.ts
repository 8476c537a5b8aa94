import { EVERYONE } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Starred } from '../../../engine/head-start.ts';
import { tellStars } from '../../../kit/toy-stars.ts';
import { HAND_SIZE, NO_ELEMENT, type Card } from './cards.ts';
import { CELLS } from './grid.ts';
import { SEATS, type TriadState } from './state.ts';
import { NO_ELEMENTS, type CellElements } from './zones.ts';

export function setUp(state: TriadState, seats: readonly Starred[]): void {
  tellStars(state.story, state.catalogue, seats);
  if (state.rules.decks === 'pick') return state.ask(0);
  for (const seat of SEATS) dealHand(state, seat);
  beginPlay(state);
}

function dealHand(state: TriadState, seat: Seat): void {
  const { catalogue, chance, rules, story } = state;
  const { hand } = state.seat(seat);
  const seenBy = rules.open ? EVERYONE : seat;
  for (const card of catalogue.dealt(chance, seat, HAND_SIZE, seenBy)) catalogue.insert(hand, card);

  if (!story) return;
  const dealt = { type: 'dealt', seat, cards: catalogue.allNamed(hand) } as const;
  story.confide(seat, dealt, rules.open ? dealt : { ...dealt, cards: null });
}

export function pick(state: TriadState, card: Card): void {
  const { catalogue, mover: seat, me, story } = state;
  catalogue.insert(me.hand, card);
  const picked = { type: 'picked', seat, card: null } as const;
  story?.confide(seat, { ...picked, card: catalogue.named(card) }, picked);
  if (me.hand.length < HAND_SIZE) return;
  if (seat === 0) return state.ask(1);

  for (const holder of state.rules.open ? SEATS : []) {
    story?.tell({
      type: 'showed',
      seat: holder,
      cards: catalogue.allNamed(state.seat(holder).hand),
    });
  }
  beginPlay(state);
}

function beginPlay(state: TriadState): void {
  state.beginTurn(state.drawLots(SEATS));
  state.story?.tell({ type: 'started', seat: state.turn });
  if (!state.rules.elemental) return;
  state.elements = drawElements(state);
  state.story?.tell({ type: 'elements', elements: state.elements });
}

export function drawElements(state: TriadState): CellElements {
  const elements = [...new Set(state.catalogue.elements)].filter((element) => element !== null);
  if (elements.length === 0) return NO_ELEMENTS;

  // Each element has a hundred tickets, of which `elementChance` are its own and the rest blank.
  const tickets: string[] = [];
  for (const element of elements) {
    for (let ticket = 0; ticket < 100; ticket++) {
      tickets.push(ticket < state.rules.elementChance ? element : NO_ELEMENT);
    }
  }
  const drawn = CELLS.map(() => state.drawLots(tickets));
  return Object.freeze(drawn.map((element) => (element === NO_ELEMENT ? null : element)));
}
