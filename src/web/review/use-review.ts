import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import type { Review } from '../../bots/review/index.ts';
import type { Referee } from '../../engine/referee.ts';
import { messageOf } from '../parts/error-message.ts';
import { startBotWorker } from '../play/bot-worker.ts';

export interface Reviewing {
  /** The share of the work that is done, from 0 to 1. */
  readonly progress: number;
  readonly review?: Review;
  readonly problem?: string;
}

/** Reviews a game in a worker, which stops when the page is left. */
export function useReview(referee: Referee): Reviewing {
  const [reviewing, setReviewing] = useState<Reviewing>({ progress: 0 });

  useEffect(() => {
    const note = (news: Partial<Reviewing>): void => setReviewing((old) => ({ ...old, ...news }));
    const onProgress = proxy((progress: number) => note({ progress }));
    const worker = startBotWorker();
    worker
      .ask((bots) => bots.review(referee.record(), onProgress))
      .then(
        (review) => note({ review }),
        (error: unknown) => note({ problem: messageOf(error) }),
      );
    return () => worker.stop();
  }, [referee]);

  return reviewing;
}
