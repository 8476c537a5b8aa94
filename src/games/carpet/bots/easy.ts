import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { questionOf } from '../../../inventions/moves.ts';
import { nextDeployment, nextFollow } from '../rules/formation.ts';
import { END_TURN } from '../rules/moves.ts';
import type { CarpetState } from '../rules/state.ts';
import { ideasIn } from './ideas.ts';
import type { Judge } from './judge.ts';
import type { Plan } from './plan.ts';
import { workOut } from './plans.ts';
import { inventedMove } from './policy.ts';
import { bestTake, nextStep } from './steps.ts';
import { Survey } from './survey.ts';

const PLANS = 3;
const HEXES = 12;

/** Charges in without a thought for the answer, is easily distracted, and never shares items. */
export function easy(state: CarpetState, judge: Judge, random: Random): Move {
  if (state.turnNumber === 0) return nextDeployment(state);
  const invented = thinksOfInventions(state, random) ? inventedMove(state, judge) : null;
  if (invented !== null) return invented;
  const free = state.drive ? null : (bestTake(state, 0) ?? nextFollow(state));
  if (free !== null) return free;

  const plans = firstPlans(new Survey(state, 0));
  if (random.below(2) === 0) random.shuffle(plans);
  for (const plan of plans) {
    const step = nextStep(state, plan);
    if (step !== null) return step;
  }
  return END_TURN;
}

function thinksOfInventions(state: CarpetState, random: Random): boolean {
  if (questionOf(state)) return true;
  return state.invented.compiled.usable.length > 0 && random.below(2) === 0;
}

/** The first few that gain anything, best first. */
function firstPlans(survey: Survey): Plan[] {
  const plans: Plan[] = [];
  for (const idea of ideasIn(survey)) {
    const [plan] = idea.aim === 'delivery' ? [] : workOut(survey, idea, HEXES);
    // A drive must go on, or the rest of the turn is lost.
    if (plan && (plan.gain > 0 || survey.state.drive)) plans.push(plan);
    if (plans.length === PLANS) break;
  }
  return plans.sort((one, other) => other.score - one.score);
}
