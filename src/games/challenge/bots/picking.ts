import type { Seat } from '../../../engine/game.ts';
import type { CardIndex } from '../rules/cards.ts';
import { unpicked } from '../rules/moves.ts';
import type { ChallengeState } from '../rules/state.ts';
import { pickMove } from './moves.ts';
import { appraisalOf, holdsSwitch } from './appraisal.ts';
import type { Ballot } from './ballot.ts';
import { WEIGHTS } from './weights.ts';

/** A good deck is high in every stat, and has an item or two to get out of trouble. */
function appealOf(state: ChallengeState, card: CardIndex, deck: readonly CardIndex[]): number {
  const appraisal = appraisalOf(state);
  const appeal = appraisal.lift(card, deck) + WEIGHTS.pickMerit * appraisal.merit(card);
  if (!holdsSwitch(state, card, [])) return appeal;
  const items = deck.filter((held) => holdsSwitch(state, held, [])).length;
  if (items + 1 > Math.ceil(WEIGHTS.itemShare * state.rules.deckSize)) return appeal;
  return appeal + (items > 0 ? WEIGHTS.pickNextItem : WEIGHTS.pickFirstItem);
}

export function scorePicks(state: ChallengeState, seat: Seat, ballot: Ballot): void {
  const { deck } = state.seat(seat);
  for (const card of unpicked(state)) {
    ballot.offer(pickMove(card), appealOf(state, card, deck));
  }
}

/** The `count` cards of a pool that a good player would add to `deck`, in order. */
export function favourites(
  state: ChallengeState,
  pool: readonly CardIndex[],
  count: number,
  deck: readonly CardIndex[] = [],
): CardIndex[] {
  const taken = [...deck];
  const left = [...pool];
  while (left.length > 0 && taken.length < deck.length + count) {
    const appeals = left.map((card) => appealOf(state, card, taken));
    taken.push(...left.splice(appeals.indexOf(Math.max(...appeals)), 1));
  }
  return taken.slice(deck.length);
}
