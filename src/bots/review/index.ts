import { refuse } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { runJob, type Job, type Plan } from './jobs.ts';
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
  const reviewing = new Reviewing(referee, options);
  while (!reviewing.review) {
    reviewing.take(reviewing.jobs.map((job) => reviewing.counted(runJob(referee, job))));
  }
  return reviewing.review;
}

/** The same review, with `run` getting `runJob` called elsewhere. It is given many jobs at once. */
export async function reviewOnWorkers(
  referee: Referee,
  run: (job: Job) => Promise<unknown>,
  options: ReviewOptions = {},
): Promise<Review> {
  const reviewing = new Reviewing(referee, options);
  while (!reviewing.review) {
    const answers = reviewing.jobs.map(async (job) => reviewing.counted(await run(job)));
    reviewing.take(await Promise.all(answers));
  }
  return reviewing.review;
}

/** Steps through a review's rounds, and reports how far it has come. */
class Reviewing {
  review: Review | undefined;
  jobs: readonly Job[] = [];
  readonly #plan: Plan<Review>;
  readonly #onProgress: ReviewOptions['onProgress'];
  #jobsLeft = 0;
  #done = 0;
  #doneBy = 0;

  constructor(referee: Referee, { effort = 1, onProgress }: ReviewOptions) {
    checkFinished(referee);
    this.#plan = planReview(referee, effort);
    this.#onProgress = onProgress;
  }

  /** Passes one job's answer on. */
  counted(answer: unknown): unknown {
    this.#done += (this.#doneBy - this.#done) / this.#jobsLeft--;
    this.#onProgress?.(Math.min(this.#done, this.#doneBy));
    return answer;
  }

  /** Takes the answers to `jobs`, in their order, and moves on to the next round or the review. */
  take(answers: unknown[]): void {
    const step = this.#plan.next(answers);
    if (step.done) {
      this.review = step.value;
      this.#onProgress?.(1);
      return;
    }
    this.jobs = step.value.jobs;
    this.#jobsLeft = this.jobs.length;
    this.#doneBy = step.value.doneBy;
  }
}
