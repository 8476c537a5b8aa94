import { bestOf } from '../../../bots/best-of.ts';
import type { Move } from '../../../engine/game.ts';
import { questionOf } from '../../../inventions/moves.ts';
import type { CarpetState } from '../rules/state.ts';
import { choicesAmong, meritOf } from './choices.ts';
import { ideasIn } from './ideas.ts';
import type { Judge } from './judge.ts';
import { plansFor } from './plans.ts';
import { GLANCE, inventedMove, plainMove, surveyOf } from './policy.ts';
import { bestFollow } from './steps.ts';

/** The steps of `normal`, passing over whatever is not among `moves`. */
export function among(state: CarpetState, judge: Judge, moves: readonly Move[]): Move | undefined {
  if (state.turnNumber === 0 || questionOf(state)) return undefined;
  const isOpen = (move: Move | null): move is Move => move !== null && moves.includes(move);
  const survey = surveyOf(state);
  const ready = [inventedMove(state, judge), plainMove(state, judge), bestFollow(survey)];
  if (ready.some(isOpen)) return ready.find(isOpen);

  const choices = choicesAmong(survey, plansFor(survey, ideasIn(survey), GLANCE), judge);
  const open = choices.filter(({ move }) => isOpen(move));
  return bestOf(open, meritOf)?.move;
}
