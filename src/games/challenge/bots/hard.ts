import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { challenge } from '../rules/index.ts';
import type { ChallengeView } from '../rules/view.ts';
import type { RatedMove, Thinking } from '../../../bots/playbook.ts';
import { drawWeighted } from './ballot.ts';
import { chooseInCrowd, rateInCrowd } from './crowd.ts';
import type { Choice } from './duel/choices.ts';
import { duelChoices } from './duel/index.ts';

/** Chances that agree this closely count as equal, and the move that is made more often leads. */
const STEPS = 1000;

/** The solved mix of moves, or null while more than two have cards. */
export function mixOf(view: ChallengeView, { budget, random, include }: Thinking): Choice[] | null {
  return duelChoices(challenge.deal(view, random), budget, include);
}

/** Draws lots, so that what it does never proves what it holds. */
export function hard(view: ChallengeView, thinking: Thinking): Move {
  const choices = mixOf(view, thinking);
  if (!choices) return chooseInCrowd(view, thinking);
  const odds = choices.map((choice) => choice.odds);
  return must(choices[drawWeighted(odds, thinking.random)]).move;
}

export function rate(view: ChallengeView, thinking: Thinking): RatedMove[] {
  const choices = mixOf(view, thinking);
  if (!choices) return rateInCrowd(view, thinking);
  return choices
    .toSorted((one, other) => other.odds - one.odds)
    .map(({ move, chance }) => ({ move, chance: Math.round(chance * STEPS) / STEPS }))
    .sort((one, other) => other.chance - one.chance);
}
