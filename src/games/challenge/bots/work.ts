import type { ChallengeState } from '../rules/state.ts';
import { sum } from './ballot.ts';

/** A unit of budget is one playout of a game with up to this many cards left. */
const USUAL_CARDS = 10;

/** More cards mean both more turns and more to weigh in each. */
export function playoutCost(state: ChallengeState): number {
  const cards = sum(state.seats.map((seat) => seat.deckSize - seat.resting.length));
  return Math.max(1, (cards / USUAL_CARDS) ** 2);
}
