import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import {
  cardOf,
  FULL_DECK,
  insertSorted,
  removeCard,
  type Card,
} from '../../../engine/playing-cards.ts';
import { createRandom, type Random } from '../../../engine/random.ts';
import { readInvented } from '../../../inventions/written.ts';
import {
  addLevel,
  cardsOn,
  createCreature,
  giveStatus,
  isBasic,
  type Creature,
} from './creatures.ts';
import { begin, lineupUnder } from './inventions/words.ts';
import type { ColosseumRules } from './options.ts';
import { creaturesOf, emptyState, SEATS, sideOf, STAGES, type Side, type State } from './state.ts';
import { countRank, PLUS_POWER } from './trainers.ts';
import type { ColosseumView, CreatureView, InventedProgress } from './types.ts';

/** A state to put a view into words by. Nothing may be read from its hidden cards. */
export function visibleState(view: ColosseumView): State {
  if (!view.invented) return shownState(view);
  // An invention may count the cards in any place, so all must be filled.
  const state = deal(view, createRandom(0, 'words'));
  readInvented(state, view.invented, SEATS.length);
  return state;
}

/** The state as far as a view shows it: the deck, the prizes and unknown hand cards are missing. */
function shownState(view: ColosseumView): State {
  const { rules, progress } = view;
  const state = emptyState(rules, begin(rules), [visibleSide(view, 0), visibleSide(view, 1)]);
  state.discard = view.discard.map(cardOf);
  state.table = view.table.map(cardOf);
  state.reshuffled = view.reshuffled.map(cardOf);
  state.mulliganed = view.mulliganed.map(cardOf);
  state.phase = view.phase;
  state.turn = view.turn;
  state.turnNumber = view.turnNumber;
  state.result = view.result;
  state.stage = STAGES.indexOf(progress.stage);
  state.attachedEnergy = progress.attachedEnergy;
  state.trainersPlayed = progress.trainersPlayed;
  state.retreated = progress.retreated;
  state.cleanedUp = progress.cleanedUp;

  const { isEnding, boost, goesAgain, asking } = progress.invented ?? plainProgress(state);
  state.isEnding = isEnding;
  state.boost = boost;
  state.goesAgain = goesAgain;
  state.asking = asking;
  return state;
}

function plainProgress({ rules, phase, turn, table }: State): InventedProgress {
  const amount = phase === 'pummel' ? rules.pummelDamage : 0;
  return {
    isEnding: phase === 'pummel' || phase === 'promote' || phase === 'discard',
    boost: countRank(table, PLUS_POWER) * rules.plusPowerAdds,
    goesAgain: false,
    asking: phase === 'take' || phase === 'pummel' ? { seat: turn, amount, by: null } : null,
  };
}

function visibleSide({ rules, seats }: ColosseumView, seat: Seat): Side {
  const side = must(seats[seat]);
  const { stars = 0 } = side;
  return {
    lineup: lineupUnder(rules, seat),
    stars,
    hand: (side.hand ?? side.known).map(cardOf),
    known: side.known.map(cardOf),
    prizes: [],
    active: side.active && creatureFrom(rules, side.active, stars),
    bench: side.bench.map((creature) => creatureFrom(rules, creature, stars)),
  };
}

function creatureFrom(rules: ColosseumRules, seen: CreatureView, stars: number): Creature {
  const [basic, ...evolutions] = seen.cards.map(cardOf);
  const creature = createCreature(rules, must(basic), stars);
  for (const card of evolutions) addLevel(rules, creature, card);
  for (const status of seen.status) giveStatus(creature, status);
  creature.energy = seen.energy.map(cardOf);
  creature.defenders = seen.defenders.map(cardOf);
  creature.shield = seen.shield ?? seen.defenders.length * rules.defenderBlocks;
  creature.damage = seen.damage;
  creature.fresh = seen.fresh;
  return creature;
}

/** Fills the hidden places, the most constrained first, so that no guess can run out of cards. */
export function deal(view: ColosseumView, random: Random): State {
  const state = shownState(view);
  const unseen = unseenCards(state);
  const take = (fits: (card: Card) => boolean): Card => takeAny(unseen, fits, random);

  if (view.phase === 'setup') dealBasics(view, state, () => take(isBasic));

  const couldBePrize = (card: Card): boolean =>
    !state.reshuffled.includes(card) && !state.mulliganed.includes(card);
  for (const seat of SEATS) {
    const { prizes } = sideOf(state, seat);
    while (prizes.length < must(view.seats[seat]).prizes) prizes.push(take(couldBePrize));
  }

  if (state.reshuffled.length > 0) {
    const couldBeInDeck = (card: Card): boolean => state.reshuffled.includes(card);
    while (state.deck.length < view.deckSize) state.deck.push(take(couldBeInDeck));
  }

  for (const seat of SEATS) {
    const { hand } = sideOf(state, seat);
    while (hand.length < must(view.seats[seat]).handSize)
      insertSorted(
        hand,
        take(() => true),
      );
  }
  state.deck.push(...unseen);
  return state;
}

/** Takes out one of the cards that fit, each with equal odds. */
function takeAny(cards: Card[], fits: (card: Card) => boolean, random: Random): Card {
  const first = random.pick(cards);
  const card = fits(first) ? first : random.pick(cards.filter(fits));
  removeCard(cards, card);
  return card;
}

function unseenCards(state: State): Card[] {
  const seen = FULL_DECK.map(() => false);
  const see = (cards: readonly Card[]): void => {
    for (const card of cards) seen[card] = true;
  };
  see(state.discard);
  see(state.table);
  for (const side of state.sides) {
    see(side.hand);
    for (const creature of creaturesOf(side)) see(cardsOn(creature));
  }
  return FULL_DECK.filter((card) => !seen[card]);
}

/** A face-down creature is a basic, and a seat that has laid none yet must hold one. */
function dealBasics(view: ColosseumView, state: State, takeBasic: () => Card): void {
  for (const seat of SEATS) {
    if (seat === view.seat) continue;
    const side = sideOf(state, seat);
    const [active, ...bench] = Array.from({ length: must(view.seats[seat]).faceDown }, () =>
      createCreature(state.rules, takeBasic(), side.stars),
    );
    side.active = active ?? null;
    side.bench = bench;
    if (!active) side.hand.push(takeBasic());
  }
}
