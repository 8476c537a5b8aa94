import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import type { CardIndex, Catalogue } from '../rules/cards.ts';
import { seenOf } from '../rules/pieces.ts';
import type { ChallengeState } from '../rules/state.ts';
import { exp, log } from '../../../bots/arithmetic.ts';
import { appraisalOf } from './appraisal.ts';
import { drawWeighted } from './ballot.ts';
import { favourites } from './picking.ts';

/** A card that a rival may hold. */
export interface Suspect {
  readonly card: CardIndex;
  readonly odds: number;
}

/** Beyond a deck's worth, this many cards stand for the rest of a large pool. */
const MOST_OUTSIDERS = 10;
const FAVOURITE_ODDS = 5;
const OUTSIDER_FADE = 0.85;

const shortlists = new WeakMap<Catalogue, Suspect[][]>();

/**
 * The unseen cards that a seat may hold, with their relative odds. Like everything here it reads
 * only what is public, so that it cannot peek even inside a playout.
 */
export function unseenSuspects(state: ChallengeState, seat: Seat): Suspect[] {
  let bySeat = shortlists.get(state.catalogue);
  if (!bySeat) shortlists.set(state.catalogue, (bySeat = []));
  const shortlist = (bySeat[seat] ??= drawUpShortlist(state, seat));

  if (state.taken.length > 0) {
    const seen = seenOf(state, seat);
    return shortlist.filter(({ card }) => !seen.includes(card));
  }
  const { shown, resting } = state.seat(seat);
  return shortlist.filter(({ card }) => !shown.includes(card) && !resting.includes(card));
}

/** A guess at `count` cards that a seat has not shown. */
export function drawHidden(
  state: ChallengeState,
  seat: Seat,
  count: number,
  random: Random,
): CardIndex[] {
  const suspects = unseenSuspects(state, seat);
  const odds = suspects.map((suspect) => suspect.odds);
  return Array.from({ length: count }, () => {
    const drawn = drawWeighted(odds, random);
    odds[drawn] = 0;
    return must(suspects[drawn]).card;
  });
}

/** Every card that a seat may hold, with the chance that it does as its `odds`. */
export function suspectsOf(state: ChallengeState, seat: Seat): Suspect[] {
  const { deck, shown } = state.seat(seat);
  const suspects: Suspect[] = [];
  for (const card of shown) suspects.push({ card, odds: 1 });
  const hidden = deck.length - shown.length;
  if (hidden === 0) return suspects;

  const unseen = unseenSuspects(state, seat);
  let meanOdds = 0;
  for (const { odds } of unseen) meanOdds += odds / unseen.length;
  // Chosen so that the chances add up to about the number of hidden cards.
  const against = (meanOdds * (unseen.length - hidden)) / hidden;
  for (const { card, odds } of unseen) suspects.push({ card, odds: odds / (odds + against) });
  return suspects;
}

/** People pick good cards, but a dealt deck may hold anything. */
function drawUpShortlist(state: ChallengeState, seat: Seat): Suspect[] {
  const pool = state.catalogue.pool(seat);
  const { deckSize } = state.seat(seat);
  const length = Math.min(pool.length, deckSize + MOST_OUTSIDERS);

  if (state.rules.decks === 'pick') {
    return favourites(state, pool, length).map((card, place) => ({
      card,
      odds: place < deckSize ? FAVOURITE_ODDS : exp(log(OUTSIDER_FADE) * (place - deckSize)),
    }));
  }
  const appraisal = appraisalOf(state);
  const byMerit = pool.toSorted((one, other) => appraisal.merit(other) - appraisal.merit(one));
  return Array.from({ length }, (_, place) => ({
    card: must(byMerit[Math.floor(((place + 0.5) * pool.length) / length)]),
    odds: 1,
  }));
}
