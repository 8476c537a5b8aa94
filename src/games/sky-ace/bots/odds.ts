import type { Seat } from '../../../engine/game.ts';
import type { Card } from '../../../engine/playing-cards.ts';
import { bandOf, type Band } from '../rules/frequencies.ts';
import { ownerOf, pilesOf, type State } from '../rules/state.ts';

/** A number for each band. */
export type ByBand = [number, number, number, number];

export function countBands(cards: readonly Card[], counts: ByBand = [0, 0, 0, 0]): ByBand {
  for (const card of cards) counts[bandOf(card) as 0]++;
  return counts;
}

export function inBand(numbers: Readonly<ByBand>, band: Band): number {
  return numbers[band as 0];
}

/**
 * Each band's share of the cards of a seat's deck that `viewer` cannot see. Hidden hands are
 * pooled with the deck, so the answer is the same in every guessed deal.
 */
export function unseenShares(state: State, viewer: Seat, seat: Seat): ByBand {
  const counts = countBands(pilesOf(state, seat).deck);
  const owner = ownerOf(state.rules, seat);
  state.fighters.forEach(({ hand }, holder) => {
    if (holder !== viewer && ownerOf(state.rules, holder) === owner) countBands(hand, counts);
  });
  const total = Math.max(1, counts[0] + counts[1] + counts[2] + counts[3]);
  return [counts[0] / total, counts[1] / total, counts[2] / total, counts[3] / total];
}
