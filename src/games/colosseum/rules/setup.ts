import { drawFrom, NOBODY, oneOf, type Chance } from '../../../engine/chance.ts';
import type { Seat, Setup } from '../../../engine/game.ts';
import { codeOf, FULL_DECK, type Card } from '../../../engine/playing-cards.ts';
import { createCreature, isBasic } from './creatures.ts';
import type { Teller } from './events.ts';
import { begin, lineupUnder } from './inventions/words.ts';
import { draw, takeFromHand } from './piles.ts';
import { activeOf, emptySide, emptyState, SEATS, sideOf, type Side, type State } from './state.ts';
import { beginTurn, goOn } from './turn.ts';
import type { ColosseumTypes } from './types.ts';

export function start(setup: Setup<ColosseumTypes>, chance: Chance, story?: Teller): State {
  for (;;) {
    const sideFor = (seat: Seat): Side =>
      emptySide(lineupUnder(setup.rules, seat), setup.seats[seat]?.stars ?? 0);
    const state = emptyState(setup.rules, begin(setup.rules), [sideFor(0), sideFor(1)]);
    state.deck = [...FULL_DECK];

    for (const seat of SEATS) {
      const count = setup.seats[seat]?.prizes ?? setup.rules.prizes;
      const { prizes, stars } = sideOf(state, seat);
      while (prizes.length < count) prizes.push(drawFrom(chance, state.deck, codeOf, NOBODY));
      story?.tell({ type: 'set-prizes', seat, count });
      if (stars > 0) story?.tell({ type: 'stars', seat, stars });
    }
    if (SEATS.every((seat) => drawOpeningHand(state, seat, chance, story))) return state;
  }
}

/** False if the deck holds no basic, so that set-up must start afresh. */
function drawOpeningHand(state: State, seat: Seat, chance: Chance, story: Teller): boolean {
  if (!state.deck.some(isBasic)) {
    story?.tell({ type: 'restart', seat });
    return false;
  }
  const side = sideOf(state, seat);
  for (;;) {
    draw(state, seat, state.rules.openingHand, 'opening', chance, story);
    if (side.hand.some(isBasic)) return true;

    story?.tell({ type: 'mulligan', seat, cards: side.hand.map(codeOf) });
    state.mulliganed = [...new Set([...state.mulliganed, ...side.hand])];
    state.deck.push(...side.hand);
    side.hand = [];
  }
}

export function layFaceDown(state: State, card: Card, story: Teller): void {
  const seat = state.turn;
  const side = sideOf(state, seat);
  const spot = side.active ? 'bench' : 'active';
  const creature = createCreature(state.rules, card, side.stars);

  takeFromHand(side, card);
  if (side.active) side.bench.push(creature);
  else side.active = creature;
  story?.confide(
    seat,
    { type: 'lay', seat, spot, card: codeOf(card) },
    { type: 'lay', seat, spot, card: null },
  );
}

export function sayReady(state: State, chance: Chance, story: Teller): void {
  story?.tell({ type: 'ready', seat: state.turn });
  if (state.turn === 0) {
    state.turn = 1;
    return;
  }

  for (const seat of SEATS) {
    story?.tell({
      type: 'show',
      seat,
      active: codeOf(activeOf(state, seat).top),
      bench: sideOf(state, seat).bench.map(({ top }) => codeOf(top)),
    });
  }
  const first = oneOf(chance, SEATS);
  story?.tell({ type: 'toss', seat: first });
  beginTurn(state, first, chance, story);
  goOn(state, chance, story);
}
