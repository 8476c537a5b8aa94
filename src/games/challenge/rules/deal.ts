import { STATS } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { catalogueOf, indexesOf, type CardIndex, type Catalogue } from './cards.ts';
import type { ChallengeState, OpenChallenge, SeatState } from './state.ts';
import type { ChallengeView, OpenChallengeView } from './view.ts';

/** Fills each rival's deck with what it has shown, and then with any cards of its pool. */
export function deal(view: ChallengeView, random: Random): ChallengeState {
  const catalogue = catalogueOf(view);
  const seats = view.seats.map((_, seat) => dealSeat(view, catalogue, seat, random));
  return {
    rules: view.rules,
    catalogue,
    seats,
    first: view.first,
    turn: view.turn,
    turnNumber: view.turnNumber,
    ties: view.ties,
    challenge:
      view.challenge && dealChallenge(view.challenge, catalogue, must(seats[view.turn]), random),
    result: view.result,
  };
}

/** The cards of a seat's pool that nobody else has seen it play. */
export function unseenCards(
  catalogue: Catalogue,
  seat: Seat,
  { shown, resting }: Pick<SeatState, 'shown' | 'resting'>,
): CardIndex[] {
  const pool = must(catalogue.pools[seat]);
  return pool.filter((card) => !shown.includes(card) && !resting.includes(card));
}

function dealSeat(
  view: ChallengeView,
  catalogue: Catalogue,
  seat: Seat,
  random: Random,
): SeatState {
  const seen = must(view.seats[seat]);
  const shown = indexesOf(catalogue, seen.shown);
  const resting = indexesOf(catalogue, seen.resting);
  const deck = indexesOf(catalogue, seen.deck ?? seen.shown);

  if (deck.length < seen.deckCount) {
    const unseen = random.shuffle(unseenCards(catalogue, seat, { shown, resting }));
    deck.push(...unseen.slice(0, seen.deckCount - deck.length));
  }
  const spent = indexesOf(catalogue, seen.spent);
  return { deckSize: seen.deckSize, deck, shown, spent, resting, out: seen.out };
}

function dealChallenge(
  { target, card, called, stat }: OpenChallengeView,
  catalogue: Catalogue,
  challenger: SeatState,
  random: Random,
): OpenChallenge {
  // Face down, it may be a shown card or an unseen one, but a spent item would have faced up.
  const laid =
    card === null
      ? random.pick(challenger.deck.filter((held) => !challenger.spent.includes(held)))
      : must(catalogue.indexes.get(card));
  return { target, card: laid, called: STATS.indexOf(called), stat: STATS.indexOf(stat) };
}
