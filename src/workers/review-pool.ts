import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import {
  checkFinished,
  reviewOnWorkers,
  runJob,
  type Job,
  type Review,
  type ReviewOptions,
} from '../bots/review/index.ts';
import { GameFault } from '../engine/errors.ts';
import type { Referee } from '../engine/referee.ts';
import { sourceOf } from '../game-files/source.ts';
import type { JobOutcome, ReviewSubject } from './review-thread.ts';
import { THREAD_FLAGS } from './thread-flags.ts';

/** Each must warm up by itself, so more would gain little. */
const MOST_THREADS = 4;
/** A small game is reviewed in less time than threads take to start. */
const MILLISECONDS_ALONE = 300;

/** `filename` is the built review-thread.ts. */
export async function reviewOnThreads(
  filename: string,
  referee: Referee,
  options: ReviewOptions,
): Promise<Review> {
  checkFinished(referee);
  const aloneUntil = Date.now() + MILLISECONDS_ALONE;
  let pool: Piscina<Job, JobOutcome> | undefined;

  async function run(job: Job): Promise<unknown> {
    if (Date.now() < aloneUntil) return runJob(referee, job);
    pool ??= openPool(filename, { record: referee.record(), source: sourceOf(referee.game) });
    const outcome = await pool.run(job);
    if ('fault' in outcome) throw new GameFault(outcome.fault);
    return outcome.answer;
  }
  return reviewOnWorkers(referee, run, options).finally(() => pool?.destroy());
}

function openPool(filename: string, workerData: ReviewSubject): Piscina<Job, JobOutcome> {
  const threads = Math.min(availableParallelism(), MOST_THREADS);
  return new Piscina({
    filename,
    workerData,
    execArgv: THREAD_FLAGS,
    minThreads: threads,
    maxThreads: threads,
    recordTiming: false,
  });
}
