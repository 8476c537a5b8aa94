// What Make it even and the nudge ask of the page's workers.

import type { StepsEffect } from '../../lab/even/burden.ts';
import { effectOfHeadStarts, evenOut, type Evening, type EvenRun } from '../../lab/even/index.ts';
import { strengthsFrom, weighGames, type PastGame } from '../../lab/even/people.ts';
import type { BatchRunner } from '../../lab/schedule.ts';
import { openWorkerPool } from '../bot-games/worker-pool.ts';
import { gapFrom, standIns, type Gap } from './gap.ts';
import type { Company } from './nudge.ts';

/** Less than the command's, since a child is waiting. */
const EFFORT = { seconds: 20, games: 1000 };

function withWorkers<V>(work: (runner: BatchRunner) => Promise<V>): Promise<V> {
  const runner = openWorkerPool();
  return work(runner).finally(() => runner.close());
}

export async function gapIn(
  { game, players }: Company,
  past: readonly PastGame[],
  signal: AbortSignal,
): Promise<Gap> {
  const weighed = await withWorkers((runner) => weighGames(game, past, { runner, signal }));
  return gapFrom(players, strengthsFrom(weighed, players.length));
}

export function evenOutFor(
  { game, rules, players, seats }: Company,
  gap: Gap,
  run: Omit<EvenRun, 'runner'>,
): Promise<Evening> {
  const question = { game, rules, seats, ...standIns(players, gap), ...EFFORT };
  return withWorkers((runner) => evenOut(question, { ...run, runner }));
}

export function effectOfStars(
  { game, rules, seats }: Company,
  signal: AbortSignal,
): Promise<StepsEffect> {
  return withWorkers((runner) => effectOfHeadStarts({ game, rules, seats }, { runner, signal }));
}
