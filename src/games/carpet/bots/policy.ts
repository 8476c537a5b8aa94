import { bestOf } from '../../../bots/best-of.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { questionOf } from '../../../inventions/moves.ts';
import { nextDeployment } from '../rules/formation.ts';
import { code, END_TURN } from '../rules/moves.ts';
import { reaches } from '../rules/reach.ts';
import type { CarpetState } from '../rules/state.ts';
import { bestGive, choicesAmong, meritOf } from './choices.ts';
import { ideasIn, type Idea } from './ideas.ts';
import type { Judge } from './judge.ts';
import { patience } from './patience.ts';
import { plansFor, type Breadth } from './plans.ts';
import { bestFollow, bestTake, escortsAreWaiting, ifAllowed } from './steps.ts';
import { Survey } from './survey.ts';
import { bestUse, tryAnswers } from './trials.ts';

export const GLANCE: Breadth = {
  ideas: { assault: 2, rise: 1, errand: 2, march: 3, flight: 1, delivery: 2 },
  hexes: 8,
  kept: 1,
};

/** The rules of thumb suggest a few plans, and the judge picks one by where it leads. */
export function normal(state: CarpetState, judge: Judge): Move {
  const ready = inventedMove(state, judge) ?? plainMove(state, judge);
  if (ready !== null) return ready;

  const survey = surveyOf(state);
  const ideas = ideasIn(survey);
  const attack = pressOn(state, ideas[0]);
  if (attack !== null) return attack;

  const plans = plansFor(survey, ideas, GLANCE);
  if (plans.length === 0) return END_TURN;
  return must(bestOf(choicesAmong(survey, plans, judge), meritOf)).move;
}

/** An answer to an invention's question, or a good use of one once the chores are done. */
export function inventedMove(state: CarpetState, judge: Judge): Move | null {
  if (state.invented.compiled.isPlain) return null;
  if (questionOf(state)) return must(tryAnswers(state, judge)[0]).move;
  if (state.invented.compiled.usable.length === 0) return null;
  return chore(state) === null ? (bestUse(state, judge)?.move ?? null) : null;
}

export function surveyOf(state: CarpetState): Survey {
  return new Survey(state, patience(state));
}

/** A free move that needs no judging: a deploy, a take or a follow. */
export function chore(state: CarpetState): Move | null {
  if (state.turnNumber === 0) return nextDeployment(state);
  if (state.drive) return null;
  const take = bestTake(state);
  if (take !== null || !escortsAreWaiting(state)) return take;
  return bestFollow(surveyOf(state));
}

/** A move that needs no plan: a chore, a pass, or the end of a turn that is spent. */
export function plainMove(state: CarpetState, judge: Judge): Move | null {
  const free = chore(state) ?? (state.drive ? null : bestGive(state, judge));
  return free ?? (isSpent(state) ? END_TURN : null);
}

/** Whether only takes, follows and gives are left. */
export function isSpent({ actions, drive, rules }: CarpetState): boolean {
  return actions === 0 && !drive && rules.teleportCost > 0 && rules.standCost > 0;
}

/** An attacker that still has the best idea goes on without judging, while it could yet run. */
function pressOn(state: CarpetState, best: Idea | undefined): Move | null {
  if (!best?.quarry || state.drive) return null;
  const { figure } = best.friend;
  const target = best.quarry.enemy.figure;
  if (figure.attacks === 0 || state.actions <= best.friend.traits.moveCost) return null;
  if (!reaches(state, figure, figure.at, target.at)) return null;
  return ifAllowed(state, code.attack(figure.role.index, target.piece));
}
