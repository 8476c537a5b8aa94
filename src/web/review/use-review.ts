import { useEffect, useState } from 'react';
import { reviewOnWorkers, type Job, type Review } from '../../bots/review/index.ts';
import type { Referee } from '../../engine/referee.ts';
import { messageOf } from '../parts/error-message.ts';
import { lenderOf } from '../parts/lender.ts';
import { startBotWorker } from '../play/bot-worker.ts';

/** Each must warm up by itself, so more would gain little. */
const MOST_WORKERS = 4;

export interface Reviewing {
  /** The share of the work that is done, from 0 to 1. */
  readonly progress: number;
  readonly review?: Review;
  readonly problem?: string;
}

/** Reviews a game in workers, which stop when the page is left. */
export function useReview(referee: Referee): Reviewing {
  const [reviewing, setReviewing] = useState<Reviewing>({ progress: 0 });

  useEffect(() => {
    const note = (news: Partial<Reviewing>): void => setReviewing((old) => ({ ...old, ...news }));
    const size = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
    const workers = Array.from({ length: size }, () => startBotWorker());
    const lend = lenderOf(workers);
    const run = (job: Job): Promise<unknown> =>
      lend((worker) => worker.ask((bots) => bots.reviewJob(job)));
    const stop = (): void => workers.forEach((worker) => worker.stop());

    const record = referee.record();
    Promise.all(workers.map((worker) => worker.ask((bots) => bots.beginReview(record))))
      .then(() => reviewOnWorkers(referee, run, { onProgress: (progress) => note({ progress }) }))
      .finally(stop)
      .then(
        (review) => note({ review }),
        (error: unknown) => note({ problem: messageOf(error) }),
      );
    return stop;
  }, [referee]);

  return reviewing;
}
