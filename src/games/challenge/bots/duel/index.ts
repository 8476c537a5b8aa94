import type { Move } from '../../../../engine/game.ts';
import type { ChallengeState } from '../../rules/state.ts';
import { cardIn, verbIn } from '../moves.ts';
import { deckPlanFrom, deckPlans } from '../plans.ts';
import { answerChoices, challengeChoices } from './battle.ts';
import type { Choice } from './choices.ts';
import { Duel } from './duel.ts';
import { pickChoices } from './picks.ts';

/** A deck is weighed again at every pick, so each takes only a part of the budget. */
const PICK_SHARE = 0.1;

/** Mixed play for the seat to move, or null while more than two have cards. */
export function duelChoices(
  guess: ChallengeState,
  budget: number,
  include?: Move,
): Choice[] | null {
  const [rival, another] = guess.seatsWhere(
    ({ deckSize, resting }, seat) => seat !== guess.mover && resting.length < deckSize,
  );
  if (rival === undefined || another !== undefined) return null;

  if (guess.turnNumber === 0) {
    const asked = include === undefined ? [] : [deckPlanFrom(guess, include)];
    return pickChoices(new Duel(guess, rival, budget * PICK_SHARE), [
      ...deckPlans(guess),
      ...asked,
    ]);
  }
  const open = guess.challenge;
  if (!open) return challengeChoices(new Duel(guess, rival, budget));

  // A switch that has been made is taken back, to find the plan that it was part of.
  const before = guess.clone();
  const used = open.stat === open.called ? undefined : before.me.spent.pop();
  const asked = include !== undefined && verbIn(include) === 'switch' ? cardIn(include) : undefined;
  return answerChoices(new Duel(before, rival, budget, used ?? asked), open);
}
