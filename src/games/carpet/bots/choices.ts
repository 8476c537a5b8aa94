import type { Move } from '../../../engine/game.ts';
import { isInventionMove } from '../../../inventions/moves.ts';
import { END_TURN } from '../rules/moves.ts';
import type { CarpetState } from '../rules/state.ts';
import { oddsFrom, type Judge } from './judge.ts';
import { outcomesOf, rollsOf, type Outcome } from './outcomes.ts';
import { patience } from './patience.ts';
import type { Plan } from './plan.ts';
import { givesIn, nextStep } from './steps.ts';
import type { Survey } from './survey.ts';
import { bestUse, tryInvention, type Trial } from './trials.ts';
import { WEIGHTS } from './weights.ts';

/** A way to go on with the turn, and where it leads. Chances are the mover's expected scores. */
export interface Choice {
  readonly move: Move;
  readonly outcomes: readonly (Outcome & { readonly chance: number })[];
  readonly chance: number;
  /** The log-odds that the rules of thumb add. */
  readonly favour: number;
}

/** Log-odds for a unit of worth by the rules of thumb: always, and more as a game drags on. */
const HABIT = 0.025;
const HASTY_HABIT = 0.15;
/** The network's skill is with items. In a battle with none, the rules of thumb measure better. */
const HABIT_WITHOUT_ITEMS = 1.5;
/** The log-odds that a pass must add, so that items are not handed to and fro. */
const FUSS = 0.01;
/** The log-odds in favour of an invention that has been tried, and did good. */
const PROVEN = 0.1;
const GIVES_TRIED = 2;

export function meritOf({ chance, favour }: Pick<Choice, 'chance' | 'favour'>): number {
  return oddsFrom(chance) + favour;
}

function habitOf(state: CarpetState): number {
  const haste = 1 - patience(state);
  const habit = state.rules.items.length === 0 ? HABIT_WITHOUT_ITEMS : HABIT;
  return habit + HASTY_HABIT * haste * haste;
}

function rated(
  state: CarpetState,
  judge: Judge,
  move: Move,
  ends: readonly Outcome[],
  worth: number,
): Choice {
  const outcomes = ends.map((end) => ({
    odds: end.odds,
    state: end.state,
    chance: judge.chance(end.state, state.turn),
  }));
  const chance = outcomes.reduce((sum, outcome) => sum + outcome.odds * outcome.chance, 0);
  return { move, outcomes, chance, favour: habitOf(state) * worth };
}

function choiceTried(state: CarpetState, judge: Judge, { move, ends }: Trial): Choice {
  const outcomes = ends.map((end) => ({ odds: 1 / ends.length, state: end }));
  return rated(state, judge, move, outcomes, 0);
}

/** The best use of an invention, if there is a good one. */
export function usesIn(state: CarpetState, judge: Judge): Choice[] {
  const use = bestUse(state, judge);
  return use ? [{ ...choiceTried(state, judge, use), favour: PROVEN }] : [];
}

/** One move, with no plan behind it. */
export function choiceOf(state: CarpetState, judge: Judge, move: Move, worth = 0): Choice {
  if (isInventionMove(move)) return choiceTried(state, judge, tryInvention(state, judge, move));
  if (move !== END_TURN) return rated(state, judge, move, rollsOf(state, move), worth);
  // It is rated from the mover's side, like the others, so that the judge errs alike on all.
  const stopped = { odds: 1, state: { ...state, actions: 0, drive: null } };
  return rated(state, judge, move, [stopped], worth - WEIGHTS.point * state.actions);
}

/** Each plan, and stopping, rated by where it leads. */
export function choicesAmong(survey: Survey, plans: readonly Plan[], judge: Judge): Choice[] {
  const { state } = survey;
  const choices: Choice[] = [];
  for (const plan of plans) {
    const move = nextStep(state, plan);
    if (move !== null)
      choices.push(rated(state, judge, move, outcomesOf(survey, plan), plan.score));
  }
  // A drive must go on, or the rest of the turn is lost. So must a game that has dragged on: a side
  // that is sure to win would otherwise see no reason ever to risk anything.
  const mustAct =
    state.drive !== null || (patience(state) === 0 && plans.some(({ gain }) => gain > 0));
  if (!mustAct || choices.length === 0) choices.push(choiceOf(state, judge, END_TURN));
  return choices;
}

/** A pass that leaves the side better off, if there is one. */
export function bestGive(state: CarpetState, judge: Judge): Move | null {
  const gives = givesIn(state).slice(0, GIVES_TRIED);
  if (gives.length === 0) return null;

  let best: Move | null = null;
  let toBeat = meritOf({ chance: judge.chance(state, state.turn), favour: FUSS });
  for (const { move, gain } of gives) {
    const merit = meritOf(choiceOf(state, judge, move, gain));
    if (merit <= toBeat) continue;
    best = move;
    toBeat = merit;
  }
  return best;
}
