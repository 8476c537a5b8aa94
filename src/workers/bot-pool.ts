import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { BotRequest } from './bot-thread.ts';
import { THREAD_FLAGS } from './thread-flags.ts';

const MOST_THREADS = 4;
/** One for quick moves, and two for games with inventions. */
const OTHER_THREADS = 3;
const IDLE_MS = 60_000;
const LONGEST_THOUGHT_MS = 15_000;

/** Where a server's bots think. */
export interface BotPool {
  /** How many searches it can work on at once. It has more threads, for the other lanes of a `BotQueue`. */
  readonly size: number;
  choose(request: BotRequest): Promise<string>;
  close(): Promise<void>;
}

/** `filename` is the built bot-thread.ts. Threads run only while bots have work. */
export function createBotPool(filename: string): BotPool {
  // One core is left for answering requests.
  const size = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  const threads = new Piscina<BotRequest, string>({
    filename,
    execArgv: THREAD_FLAGS,
    minThreads: 0,
    maxThreads: size + OTHER_THREADS,
    idleTimeout: IDLE_MS,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  // A thread that dies fails its own request, which is where that is reported.
  threads.on('error', () => undefined);

  return {
    size,
    choose: (request) => threads.run(request, { signal: AbortSignal.timeout(LONGEST_THOUGHT_MS) }),
    close: () => threads.destroy(),
  };
}
