// How well a seat stands under inventions that no weights were fitted to.

import { STATS } from '../../../../collection/toy.ts';
import type { Seat } from '../../../../engine/game.ts';
import { stillLasts } from '../../../../inventions/progress.ts';
import { holderOf, isResting } from '../../rules/pieces.ts';
import type { ChallengeState } from '../../rules/state.ts';

// All of these are in cards.
/** Having seen a card, or having spent one of its uses. */
const SHOWN = 0.03;
const USE = 0.35;
/** A use that would have kept a card from resting. */
const A_LIFE = 0.95;
/** A point in one stat, for good. */
const POINT = 0.005;
const MOST_FOR_A_MARK = 0.8;
const TRAITS = new Map<string | null, number>([
  ...STATS.map((stat) => [stat, POINT] as const),
  ['stats', STATS.length * POINT],
  ['wins-ties', 0.1],
  ['doubled', 0.8],
  ['powerless', -0.7],
  ['beats-any', 0.8],
]);
/** Beside a mark that lasts. */
const PASSING = 0.4;
const NEXT_TURN = 0.4;

/** What each seat's cards are worth: their number and their marks, less their spent uses. */
function holdingsOf(state: ChallengeState): number[] {
  const worths = state.seats.map(({ deck }) => deck.length);
  const add = (seat: Seat, worth: number): void => {
    worths[seat] = (worths[seat] as number) + worth;
  };
  for (const { clause, by, inAll } of state.invented.uses) {
    const spent = (inAll * (clause.moment.prevent ? A_LIFE : USE)) / (clause.limit?.times ?? 1);
    add(clause.countedBy === 'piece' ? holderOf(state, by) : by, -spent);
  }
  for (const mark of state.invented.marks) {
    if (!stillLasts(state, mark) || isResting(state, mark.on)) continue;
    const size = mark.amount * (TRAITS.get(mark.trait) ?? 0);
    const worth = Math.max(-MOST_FOR_A_MARK, Math.min(MOST_FOR_A_MARK, size));
    add(holderOf(state, mark.on), mark.until > state.rules.turnLimit ? worth : PASSING * worth);
  }
  return worths;
}

/** What a card of any one rival's counts for, beside one of the seat's own. */
export function rivalShare(state: ChallengeState, seat: Seat): number {
  return (
    1 / Math.max(1, state.seatsWhere(({ deck }, other) => other !== seat && deck.length > 0).length)
  );
}

/** A seat's cards, less `share` of each rival's. */
export function leadInCards(state: ChallengeState, seat: Seat, share: number): number {
  return holdingsOf(state).reduce(
    (lead, worth, other) => lead + (other === seat ? 1 : -share) * worth,
    0,
  );
}

/** The same, with the small things that settle a question between answers that are otherwise level. */
export function finerLead(state: ChallengeState, seat: Seat): number {
  const share = rivalShare(state, seat);
  let lead = leadInCards(state, seat, share) + (state.turn === seat ? NEXT_TURN : 0);
  state.seats.forEach(({ deck, shown, spent }, other) => {
    const hidden = deck.length - shown.length;
    lead += (other === seat ? 1 : -share) * SHOWN * (hidden - spent.length);
  });
  return lead;
}
