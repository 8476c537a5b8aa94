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
/** A point in one stat, for good. */
const POINT = 0.005;
const MOST_FOR_A_MARK = 0.8;
const ABILITIES: Readonly<Record<string, number>> = {
  'wins-ties': 0.1,
  doubled: 0.8,
  powerless: -0.7,
  'beats-any': 0.8,
};
/** Beside a mark that lasts. */
const PASSING = 0.4;
const NEXT_TURN = 0.4;

/** What a seat's cards are worth beyond their number: their marks, less their spent uses. */
export function extrasOf(state: ChallengeState, seat: Seat): number {
  const holds = (piece: number): boolean =>
    holderOf(state, piece) === seat && !isResting(state, piece);
  let worth = 0;
  for (const { clause, by, inAll } of state.invented.uses) {
    if (inAll > 0 && (clause.countedBy === 'piece' ? holds(by) : by === seat)) {
      worth -= (USE * inAll) / (clause.limit?.times ?? 1);
    }
  }
  for (const mark of state.invented.marks) {
    const { trait, amount, on, until } = mark;
    if (!stillLasts(state, mark) || !holds(on)) continue;
    const points = amount * (trait === 'stats' ? STATS.length : 1);
    const isFigure = trait === 'stats' || STATS.some((stat) => stat === trait);
    const size = isFigure ? POINT * points : (ABILITIES[trait ?? ''] ?? 0);
    const held = Math.max(-MOST_FOR_A_MARK, Math.min(MOST_FOR_A_MARK, size));
    worth += until > state.rules.turnLimit ? held : PASSING * held;
  }
  return worth;
}

/** What a card of any one rival's counts for, beside one of the seat's own. */
export function rivalShare(state: ChallengeState, seat: Seat): number {
  return (
    1 / Math.max(1, state.seatsWhere(({ deck }, other) => other !== seat && deck.length > 0).length)
  );
}

/** A seat's cards, less `share` of each rival's. */
export function leadInCards(state: ChallengeState, seat: Seat, share: number): number {
  let lead = 0;
  state.seats.forEach(({ deck }, other) => {
    lead += (other === seat ? 1 : -share) * (deck.length + extrasOf(state, other));
  });
  return lead;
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
