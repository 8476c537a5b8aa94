import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { nextDeployment, nextFollow } from '../rules/formation.ts';
import { END_TURN } from '../rules/moves.ts';
import type { CarpetState } from '../rules/state.ts';
import { plansFor, type Breadth, type Plan } from './plans.ts';
import { bestFollow, bestGive, bestTake, escortsAreWaiting, nextStep } from './steps.ts';
import { Survey } from './survey.ts';

const GLANCE: Breadth = { ideas: 3, hexes: 12, kept: 1 };

/** Caution starts to fade at the first of these turns, and is gone by the second. */
const PATIENT_UNTIL = 20;
const RECKLESS_FROM = 50;

/** From 1 down to 0 as the game drags on, so that two careful sides do not stand off for ever. */
export function patience({ turnNumber, rules }: CarpetState): number {
  const turn = turnNumber * Math.max(1, (RECKLESS_FROM + 10) / rules.turnLimit);
  return Math.max(0, Math.min(1, (RECKLESS_FROM - turn) / (RECKLESS_FROM - PATIENT_UNTIL)));
}

/** A free move that needs no search: a deploy, a take or a follow. */
export function chore(state: CarpetState): Move | null {
  if (state.turnNumber === 0) return nextDeployment(state);
  if (state.drive) return null;
  const take = bestTake(state);
  if (take !== null || !escortsAreWaiting(state)) return take;
  return bestFollow(new Survey(state, patience(state)));
}

export function normal(state: CarpetState): Move {
  const free = chore(state) ?? (state.drive ? null : bestGive(state));
  if (free !== null) return free;
  if (isSpent(state)) return END_TURN;
  return firstStep(state, plansFor(new Survey(state, patience(state)), GLANCE));
}

/** Charges in without a thought for the answer, is easily distracted, and never shares items. */
export function easy(state: CarpetState, random: Random): Move {
  if (state.turnNumber === 0) return nextDeployment(state);
  const free = state.drive ? null : (bestTake(state) ?? nextFollow(state));
  if (free !== null) return free;

  const plans = plansFor(new Survey(state, 0), GLANCE);
  return firstStep(state, random.below(2) === 0 ? random.shuffle(plans) : plans);
}

/** Whether only takes, follows and gives are left. */
export function isSpent({ actions, drive, rules }: CarpetState): boolean {
  return actions === 0 && !drive && rules.teleportCost > 0 && rules.standCost > 0;
}

function firstStep(state: CarpetState, plans: readonly Plan[]): Move {
  for (const plan of plans) {
    // A drive must go on, or the rest of the turn is lost.
    const step = plan.gain > 0 || state.drive ? nextStep(state, plan) : null;
    if (step !== null) return step;
  }
  return END_TURN;
}
