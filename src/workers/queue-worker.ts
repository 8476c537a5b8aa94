import { Worker, type Job } from 'bullmq';
import type { Batch, BatchResult } from '../lab/batch.ts';
import type { BatchRunner } from '../lab/schedule.ts';
import { cannotUseQueue, causeOf, connect, isUnusable } from './queue-connection.ts';
import { queueName, workerName, type QueueSettings } from './queue-connection.ts';
import { pack, packError, unpack, type Packed } from './queue-payload.ts';

/** A worker that is silent for this long is taken for dead, and its batches go to the others. */
const LOCK_MILLISECONDS = 5000;
const CHECK_MILLISECONDS = 1000;
const RETRY_MILLISECONDS = 2000;
/** A batch may outlive this many workers. */
const MOST_DEATHS = 20;

export interface QueueWorker {
  /** Rejects if the database becomes unusable in a way that waiting will not cure. */
  readonly failed: Promise<never>;
  /** Finishes the batches in hand, and takes no more. */
  close(): Promise<void>;
}

/** `pool` must play in other threads, so that this one is free to show that it is alive. */
export async function startWorker(
  settings: QueueSettings,
  pool: BatchRunner,
): Promise<QueueWorker> {
  const play = ({ data }: Job<Packed<Batch>>): Promise<Packed<BatchResult>> =>
    pool.run(unpack(data)).then(pack, (error: unknown) => Promise.reject(packError(error)));
  const [worker, link] = await connect(
    settings,
    (connection) =>
      new Worker(queueName(settings), play, {
        connection,
        name: workerName(pool.workers),
        concurrency: pool.workers,
        lockDuration: LOCK_MILLISECONDS,
        stalledInterval: CHECK_MILLISECONDS,
        maxStalledCount: MOST_DEATHS,
        runRetryDelay: RETRY_MILLISECONDS,
        autorun: false,
      }),
  );

  const failed = new Promise<never>((_, fail) => {
    let lastCause = '';
    const complain = (error: unknown): void => {
      if (isUnusable(error)) return fail(cannotUseQueue(error));
      const cause = causeOf(error);
      if (cause !== lastCause) settings.say(`Trouble with the queue (${cause}). Carrying on.`);
      lastCause = cause;
    };
    worker.on('error', complain);
    worker.run().catch(complain);
  });
  // It may fail while its caller is still starting other workers.
  failed.catch(() => undefined);
  return { failed, close: () => worker.close().finally(() => link.close()) };
}
