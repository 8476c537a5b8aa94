import type { RatedMove, Thinking } from '../../../bots/playbook.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { questionOf } from '../../../inventions/moves.ts';
import { nextDeployment } from '../rules/formation.ts';
import { targetIn } from '../rules/moves.ts';
import { everyFigure, type CarpetState } from '../rules/state.ts';
import { choiceOf, choicesAmong, usesIn, type Choice } from './choices.ts';
import { beforeBattle, inTime, shareDecided } from './estimate.ts';
import { ideasIn } from './ideas.ts';
import type { Judge } from './judge.ts';
import { plansFor, type Breadth } from './plans.ts';
import { chore, GLANCE, surveyOf } from './policy.ts';
import { givesIn } from './steps.ts';
import { rivalTeams } from './teams.ts';
import { tryAnswers, tryInvention } from './trials.ts';
import { forkOf, grow, mostPromising, mostProven } from './tree.ts';

const WIDE: Breadth = {
  ideas: { assault: 5, rise: 2, errand: 4, march: 7, flight: 2, delivery: 3 },
  hexes: 40,
  kept: 2,
};
const WORK_TO_LOOK_WIDELY = 100;
const MOST_GIVES = 4;
/** An item that has been passed so often in a turn stays put, however freely it may go. */
const MOST_PASSES = 3;
/** The log-odds by which another move must beat a chore, which costs nothing to do first. */
const CHORES_FIRST = 0.3;
/** A move that somebody has asked about gets at least one visit in so many. */
const ASKED_IN = 3;
/** The figures in a pair of teams that the budget is meant for. More take longer to rate. */
const USUAL_FIGURES = 14;
/** How many times as long a position takes to rate under inventions. */
const STRAIN_OF_INVENTIONS = 2;

/**
 * Grows a tree of plans through this turn and those after, weighing each plan's outcomes by their
 * odds. It rolls no dice. A unit of work is one position rated against one rival team.
 */
export function search(
  state: CarpetState,
  judge: Judge,
  { budget, include }: Omit<Thinking, 'random'>,
): RatedMove[] {
  if (state.turnNumber === 0) return deployments(state, judge, include);
  if (questionOf(state)) return answers(state, judge, include);
  const teams = 1 + rivalTeams(state, state.turn).length;
  const crowding = Math.max(1, (2 * everyFigure(state).length) / teams / USUAL_FIGURES);
  const strain = state.invented.compiled.isPlain ? 1 : STRAIN_OF_INVENTIONS;
  const work = budget / (crowding * crowding * strain);
  const ratedBefore = judge.ratings;

  const choices = firstChoices(state, judge, work < WORK_TO_LOOK_WIDELY ? GLANCE : WIDE);
  if (include !== undefined && !choices.some(({ move }) => move === include)) {
    choices.push(choiceOf(state, judge, include));
  }
  const root = forkOf(state.turn, choices);
  const asked = { ...root, branches: root.branches.filter(({ move }) => move === include) };

  // A visit that finds the game over rates nothing, but must count.
  while (judge.ratings - ratedBefore + root.visits < work) {
    const isDue = include !== undefined && root.visits % ASKED_IN === 0;
    grow(root, mostPromising(isDue ? asked : root), judge);
  }
  return ratings(state, judge, state.turn, mostProven(root));
}

function firstChoices(state: CarpetState, judge: Judge, breadth: Breadth): Choice[] {
  const survey = surveyOf(state);
  const choices = choicesAmong(survey, plansFor(survey, ideasIn(survey), breadth), judge);
  const gives = givesIn(state).filter(
    ({ move }) => must(state.passes[targetIn(move)]) < MOST_PASSES,
  );
  for (const { move, gain } of state.drive ? [] : gives.slice(0, MOST_GIVES)) {
    choices.push(choiceOf(state, judge, move, gain));
  }
  const free = chore(state);
  if (free !== null) choices.push({ ...choiceOf(state, judge, free), favour: CHORES_FIRST });
  return [...choices, ...usesIn(state, judge)];
}

/** Each is rated by where it leads at once. */
function answers(state: CarpetState, judge: Judge, include: Move | undefined): RatedMove[] {
  const seat = must(questionOf(state)).job.seat;
  const trials = tryAnswers(state, judge);
  if (include !== undefined && trials.every(({ move }) => move !== include)) {
    trials.push(tryInvention(state, judge, include));
    trials.sort((one, other) => other.merit - one.merit);
  }
  const rated = trials.map(({ move, ends }) => {
    const total = ends.reduce((sum, end) => sum + judge.chance(end, seat), 0);
    return { move, chance: total / ends.length };
  });
  return ratings(state, judge, seat, rated);
}

/** Each move once. One that was hardly tried is never rated above those that proved themselves. */
function ratings(
  state: CarpetState,
  judge: Judge,
  seat: Seat,
  branches: readonly RatedMove[],
): RatedMove[] {
  const decided = shareDecided(state, judge.chances(state));
  const chances = new Map<Move, number>();
  let ceiling = 1;
  for (const { move, chance } of branches) {
    if (chances.has(move)) continue;
    ceiling = Math.min(ceiling, inTime(state, seat, chance, decided));
    chances.set(move, ceiling);
  }
  return [...chances].map(([move, chance]) => ({ move, chance }));
}

/** The usual line-up needs no search, and no other is rated above it. */
function deployments(state: CarpetState, judge: Judge, include: Move | undefined): RatedMove[] {
  const usual = nextDeployment(state);
  let ceiling = 1;
  return [...new Set([usual, include ?? usual])].map((move) => {
    ceiling = Math.min(ceiling, must(beforeBattle(state, judge, move)[state.turn]));
    return { move, chance: ceiling };
  });
}
