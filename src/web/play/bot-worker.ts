import { wrap, type Remote } from 'comlink';
import { withOwnGames } from '../parts/own-games.ts';
import type { Bots } from './bots.worker.ts';

type BotRequest<V> = (bots: Remote<Bots>) => Promise<V>;

export interface BotWorker {
  ask<V>(request: BotRequest<V>): Promise<V>;
  stop(): void;
}

let shared: BotWorker | undefined;

/** Bots think in a worker, so that the page never freezes. They are sent views, never states. */
export function askBots<V>(request: BotRequest<V>): Promise<V> {
  shared ??= startBotWorker(() => (shared = undefined));
  return shared.ask(request);
}

/** A worker of its own, for long work that may be called off. */
export function startBotWorker(onFailure?: () => void): BotWorker {
  const worker = new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
  const bots = wrap<Bots>(worker);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      onFailure?.();
      reject(new Error('the bots could not be loaded. Reload the page to carry on.'));
    });
  });
  return {
    ask: (request) => Promise.race([withOwnGames(bots).then(() => request(bots)), failure]),
    stop: () => worker.terminate(),
  };
}
