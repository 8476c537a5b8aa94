import { bestOf } from '../../../bots/best-of.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { challenge } from '../rules/index.ts';
import type { ChallengeView } from '../rules/view.ts';
import type { RatedMove, Thinking } from '../../../bots/playbook.ts';
import { drawWeighted } from './ballot.ts';
import { chooseByPlayouts, rateByPlayouts } from './playouts.ts';
import type { Choice } from './duel/choices.ts';
import { isEnding } from './duel/duel.ts';
import { duelChoices } from './duel/index.ts';

/** Chances that agree this closely count as equal, and the move that is made more often leads. */
const STEPS = 1000;

/** The part of the budget that goes on playouts, for a second opinion in a duel. */
const PLAYOUT_SHARE = 0.08;
/** Beside the solved chance, endless playouts would count this much, and so many count half of it. */
const PLAYOUT_WEIGHT = 0.6;
const HALF_TRUSTED = 200;
/** Enough to follow the mix between moves that are otherwise equal. */
const MIX_WEIGHT = 0.002;

/** The solved mix of moves, or null while more than two have cards. */
export function mixOf(view: ChallengeView, { budget, random, include }: Thinking): Choice[] | null {
  return duelChoices(challenge.deal(view, random), budget, include);
}

/** In an ending it draws lots, so that what it does never proves what it holds. */
export function hard(view: ChallengeView, thinking: Thinking): Move {
  const choices = mixOf(view, thinking);
  if (!choices) return chooseByPlayouts(view, thinking);
  if (!isEnding(challenge.deal(view, thinking.random))) return checked(choices, view, thinking);
  const odds = choices.map((choice) => choice.odds);
  return must(choices[drawWeighted(odds, thinking.random)]).move;
}

/**
 * The solver knows many sorts of rival but sees one battle ahead. Playouts see to the end but know
 * one rival. Together they are stronger than either, and the playouts' luck varies the play.
 */
function checked(choices: readonly Choice[], view: ChallengeView, thinking: Thinking): Move {
  const budget = Math.ceil(thinking.budget * PLAYOUT_SHARE);
  const rated = rateByPlayouts(view, { ...thinking, budget });
  const playedOut = new Map(rated.map(({ move, chance }) => [move, chance]));
  const worst = Math.min(...playedOut.values());
  const weight = (PLAYOUT_WEIGHT * budget) / (budget + HALF_TRUSTED);

  const meritOf = ({ move, chance, odds }: Choice): number =>
    chance + weight * (playedOut.get(move) ?? worst) + MIX_WEIGHT * odds;
  return must(bestOf(choices, meritOf)).move;
}

export function rate(view: ChallengeView, thinking: Thinking): RatedMove[] {
  const choices = mixOf(view, thinking);
  if (!choices) return rateByPlayouts(view, thinking);
  return choices
    .toSorted((one, other) => other.odds - one.odds)
    .map(({ move, chance }) => ({ move, chance: Math.round(chance * STEPS) / STEPS }))
    .sort((one, other) => other.chance - one.chance);
}
