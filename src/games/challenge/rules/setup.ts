import { poolOf } from '../../../collection/pool.ts';
import { STARTER_TOYS } from '../../../collection/starter.ts';
import type { Pool } from '../../../collection/toy.ts';
import { refuse } from '../../../engine/errors.ts';
import type { Starred } from '../../../engine/head-start.ts';
import type { Random } from '../../../engine/random.ts';
import { count } from '../../../engine/words.ts';
import { tellStars } from '../../../kit/toy-stars.ts';
import type { CardIndex } from './cards.ts';
import { nameCard } from './events.ts';
import type { ChallengeRules } from './options.ts';
import type { ChallengeState } from './state.ts';

export interface ChallengeSeat extends Starred {
  /** The cards that this seat's deck comes from. Left out, it borrows some starter toys. */
  readonly pool?: Pool;
  readonly deckSize?: number;
}

type Seats = readonly ChallengeSeat[];

export function fillSeats(seats: Seats, rules: ChallengeRules, random: Random): ChallengeSeat[] {
  return seats.map((seat) => {
    if (seat.pool) return seat;
    const size = (seat.deckSize ?? rules.deckSize) + rules.spareCards;
    return { ...seat, pool: poolOf(random.shuffle([...STARTER_TOYS]).slice(0, size)) };
  });
}

export function setUp(state: ChallengeState, seats: Seats): void {
  const { rules, catalogue, chance } = state;
  seats.forEach(({ deckSize = rules.deckSize }, seat) => {
    state.seat(seat).deckSize = deckSize;
    const { length } = catalogue.pool(seat);
    if (length >= deckSize) return;
    const problem = `has ${count(length, 'card')}, too few for a deck of ${deckSize}`;
    const help = 'Play with smaller decks, or borrow some cards.';
    refuse('bad-seats', `seats.${seat}.pool ${problem}. ${help}`);
  });
  tellStars(state.story, catalogue, seats);
  state.ask(0);
  if (rules.decks === 'pick') return;

  state.seats.forEach(({ deckSize }, seat) => {
    for (const card of catalogue.dealt(chance, seat, deckSize, seat)) addToDeck(state, card);
  });
}

/** A card that is picked or dealt. The last one of all begins play. */
export function addToDeck(state: ChallengeState, card: CardIndex): void {
  const { mover: seat, me } = state;
  const wanted = me.deckSize - me.deck.push(card);
  const type = state.rules.decks === 'pick' ? 'picked' : 'dealt';
  state.story?.confide(
    seat,
    { type, seat, card: nameCard(state, card), wanted },
    { type, seat, card: null, wanted },
  );
  if (wanted > 0) return;
  if (seat + 1 < state.seats.length) return state.ask(seat + 1);

  state.first = state.drawLots(state.players);
  state.story?.tell({ type: 'first', seat: state.first });
  state.beginTurn(state.first);
}
