import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import { isOutage } from './problem.ts';

/** Work that a node repeats for as long as it runs. */
export class RepeatingTasks {
  readonly #log: FastifyBaseLogger;
  readonly #stopping = new AbortController();
  readonly #loops: Promise<void>[] = [];

  constructor(log: FastifyBaseLogger) {
    this.#log = log;
  }

  /** Does it now, and then after each rest. If it gives true, it has more to do and rests less. */
  repeat(restMs: number, task: () => Promise<boolean | void> | void): void {
    const { signal } = this.#stopping;
    const loop = async (): Promise<void> => {
      let lastFailure = '';
      while (!signal.aborted) {
        let hasMore = false;
        try {
          hasMore = (await task()) === true;
        } catch (error) {
          const isNews = !isOutage(error) && String(error) !== lastFailure;
          if (isNews) this.#log.error({ err: error }, 'A repeating task failed');
          lastFailure = String(error);
        }
        await sleep(hasMore ? 20 : restMs, undefined, { signal }).catch(() => undefined);
      }
    };
    this.#loops.push(loop());
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#loops);
  }
}
