import { mergePools } from '../../../collection/pool.ts';
import { drawFrom, type Chance } from '../../../engine/chance.ts';
import { must, refuse } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { count } from '../../../engine/words.ts';
import { cardAt, createCatalogue, type CardIndex, type Catalogue } from './cards.ts';
import { nameCard, type ChallengeStory } from './events.ts';
import type { ChallengeRules } from './options.ts';
import type { ChallengeSeat } from './seats.ts';
import { isPicking, seatAt, type ChallengeState, type SeatState } from './state.ts';
import { beginPlay } from './turn.ts';

export interface ChallengeSetup {
  readonly rules: ChallengeRules;
  readonly seats: readonly ChallengeSeat[];
}

export function start(
  setup: ChallengeSetup,
  chance: Chance,
  story?: ChallengeStory,
): ChallengeState {
  const { rules } = setup;
  const catalogue = catalogueFor(setup);
  const seats = setup.seats.map(({ deckSize = rules.deckSize }, seat): SeatState => {
    checkPoolSize(seat, must(catalogue.pools[seat]).length, deckSize);
    return { deckSize, deck: [], shown: [], spent: [], resting: [], out: false };
  });
  const state: ChallengeState = {
    rules,
    catalogue,
    seats,
    first: 0,
    turn: 0,
    turnNumber: 0,
    ties: 0,
    challenge: null,
    result: null,
  };

  if (rules.decks === 'random') {
    dealDecks(state, chance, story);
    beginPlay(state, chance, story);
  }
  return state;
}

export function addToDeck(
  state: ChallengeState,
  seat: Seat,
  card: CardIndex,
  type: 'picked' | 'dealt',
  story?: ChallengeStory,
): void {
  const { deck, deckSize } = seatAt(state, seat);
  const wanted = deckSize - deck.push(card);
  story?.confide(
    seat,
    { type, seat, card: nameCard(state.catalogue, card), wanted },
    { type, seat, card: null, wanted },
  );
}

/** Building a catalogue costs more than playing a game, so a run of games shares one. */
const catalogues = new WeakMap<ChallengeSetup['seats'], [ChallengeRules, Catalogue]>();

function catalogueFor({ rules, seats }: ChallengeSetup): Catalogue {
  const known = catalogues.get(seats);
  if (known?.[0] === rules) return known[1];

  const { cards, ids } = mergePools(seats.map((seat) => seat.pool ?? {}));
  const catalogue = createCatalogue(cards, ids, rules);
  catalogues.set(seats, [rules, catalogue]);
  return catalogue;
}

function checkPoolSize(seat: Seat, poolSize: number, deckSize: number): void {
  if (poolSize >= deckSize) return;
  refuse(
    'bad-seats',
    `seats.${seat}.pool has ${count(poolSize, 'card')}, too few for a deck of ${deckSize}. ` +
      'Play with smaller decks, or borrow some cards.',
  );
}

function dealDecks(state: ChallengeState, chance: Chance, story?: ChallengeStory): void {
  const idOf = (card: CardIndex): string => cardAt(state.catalogue, card).id;
  state.catalogue.pools.forEach((pool, seat) => {
    const bag = [...pool];
    while (isPicking(seatAt(state, seat))) {
      addToDeck(state, seat, drawFrom(chance, bag, idOf, seat), 'dealt', story);
    }
  });
}
