// Where a review's fixed amount of work goes.

import { must } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Chart } from './chart.ts';
import { range, sum } from './figures.ts';
import { LEAST_COST, type JudgingTask } from './judging.ts';
import type { SamplingTask } from './sampling.ts';
import type { Glance } from './survey.ts';
import { swingsOn } from './turning-points.ts';

/** For each of short and whole playouts, in a round. */
const JOBS = 8;
/** The share of the moves that goes to short playouts. */
const SHORT_SHARE = 0.35;
/** In one round, and of each length. More would change no figure by much. */
const MOST_PLAYOUTS_A_SPOT = 120;
/** Even a position that seems settled gets some playouts, in case it is not. */
const LEAST_DOUBT = 0.02;
const SWINGS_CHECKED = 6;
const MOST_JUDGED = 12;

/** By spot: more where the result is open, and where one spot stands for many positions. */
export function weightsByDoubt(chart: Chart): number[] {
  return chart.course.spots.map(({ length }, spot) => {
    const doubt = Math.max(...must(chart.chances[spot]).map((chance) => chance * (1 - chance)));
    return Math.sqrt(length * (doubt + LEAST_DOUBT));
  });
}

/** By spot: only round the steps that the review will speak of, lest noise pass for a swing. */
export function weightsByInterest(chart: Chart, faulted: readonly number[]): number[] {
  const swings = swingsOn(chart).slice(0, SWINGS_CHECKED);
  const seqs = [...swings.map(({ seq }) => seq), ...faulted];
  if (seqs.length === 0) return weightsByDoubt(chart);

  const { steps, spots } = chart.course;
  const near = new Set(
    seqs.flatMap((seq) => range(must(steps[seq - 1]).after, must(steps[seq]).after)),
  );
  return spots.map((_, spot) => (near.has(spot) ? 1 : 0));
}

export function samplingTasks(
  { course }: Chart,
  weights: readonly number[],
  moves: number,
  seed: string,
): SamplingTask[] {
  const targets = course.spots.flatMap(({ start, known }, spot) =>
    known || weights[spot] === 0 ? [] : { spot, start, weight: must(weights[spot]) },
  );
  if (targets.length === 0) return [];

  return [true, false].flatMap((toEnd) =>
    range(1, JOBS).map((job) => ({
      seed: `${seed} ${toEnd} ${job}`,
      targets,
      toEnd,
      moves: (moves * (toEnd ? 1 - SHORT_SHARE : SHORT_SHARE)) / JOBS,
      playouts: (targets.length * MOST_PLAYOUTS_A_SPOT) / JOBS,
    })),
  );
}

/** The choices that moved the chart or that a small search doubts, and every slip when solved. */
export function judgingTasks(
  referee: Referee,
  chart: Chart,
  glances: readonly Glance[],
  { moves, effort }: Pick<JudgingTask, 'moves' | 'effort'>,
): JudgingTask[] {
  const suspects = glances.flatMap(({ hadChoice, doubt }, seq) => {
    if (!hadChoice) return [];
    const { before, chosen } = chart.strideOf(seq, must(referee.moment(seq).played).seat);
    const isSolved = chart.isExact(seq - 1) && chart.isExact(seq);
    const solved = isSolved ? { played: chosen, other: before } : null;
    const signs = [Math.abs(before - chosen), isSolved ? 0 : doubt];
    return Math.max(...signs) < LEAST_COST * 0.75 ? [] : { seq, solved, weight: sum(signs) };
  });

  const judged = suspects
    .sort((one, other) => other.weight - one.weight)
    .filter(({ solved }, place) => solved !== null || place < MOST_JUDGED);
  const share = moves / Math.max(judged.length, MOST_JUDGED / 2);
  return judged.map(({ seq, solved }) => ({ seq, solved, effort, moves: share }));
}
