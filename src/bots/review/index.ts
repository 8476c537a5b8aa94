import { refuse } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { runJob, type Job, type Round } from './jobs.ts';
import { planReview } from './plan.ts';
import type { Review } from './types.ts';

export { runJob, type Job };
export type * from './types.ts';

export interface ReviewOptions {
  /** Hears the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  /** The share of the usual work. */
  readonly effort?: number;
}

/** A review turns every card up, so it waits for the end. */
export function checkFinished(referee: Referee): void {
  if (referee.result) return;
  refuse('bad-record', 'This game is not finished. A review shows every card, so finish it first.');
}

/** The same record gives the same review. */
export function reviewGame(referee: Referee, options: ReviewOptions = {}): Review {
  checkFinished(referee);
  const plan = planReview(referee, options.effort ?? 1);
  const counter = progressCounter(options);
  let step = plan.next();
  while (!step.done) {
    const count = counter(step.value);
    step = plan.next(step.value.jobs.map((job) => count(runJob(referee, job))));
  }
  return step.value;
}

/** The same review, with `run` getting `runJob` called elsewhere. It is given many jobs at once. */
export async function reviewOnWorkers(
  referee: Referee,
  run: (job: Job) => Promise<unknown>,
  options: ReviewOptions = {},
): Promise<Review> {
  checkFinished(referee);
  const plan = planReview(referee, options.effort ?? 1);
  const counter = progressCounter(options);
  let step = plan.next();
  while (!step.done) {
    const count = counter(step.value);
    step = plan.next(await Promise.all(step.value.jobs.map((job) => run(job).then(count))));
  }
  return step.value;
}

/** For each round, gives a function that passes an answer on and reports it as progress. */
function progressCounter({
  onProgress,
}: ReviewOptions): (round: Round) => (answer: unknown) => unknown {
  let reached = 0;
  return ({ jobs, doneBy }) => {
    let left = jobs.length;
    if (left === 0) onProgress?.((reached = doneBy));
    return (answer) => {
      left--;
      reached = doneBy - ((doneBy - reached) * left) / (left + 1);
      onProgress?.(reached);
      return answer;
    };
  };
}
