import { Piscina } from 'piscina';
import type { Game } from '../engine/game.ts';
import { sourceOf } from '../game-files/source.ts';
import type { Batch, BatchResult } from '../lab/batch.ts';
import type { BatchRunner } from '../lab/schedule.ts';
import { THREAD_FLAGS } from './thread-flags.ts';

export interface OpenRunner extends BatchRunner {
  /** Abandons any batches still being played. */
  close(): Promise<void>;
}

/** Left alone, a thread's heap goes on growing for the first million games, to no purpose. */
const YOUNG_HEAP_MEGABYTES = 12;

/** `filename` is the built lab-thread.ts. Those of `games` that come from files are sent to it. */
export function openPool(filename: string, threads: number, games: readonly Game[]): OpenRunner {
  const pool = new Piscina<Batch, BatchResult>({
    filename,
    workerData: games.flatMap((game) => sourceOf(game) ?? []),
    execArgv: THREAD_FLAGS,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES },
    recordTiming: false,
  });
  return { workers: threads, run: (batch) => pool.run(batch), close: () => pool.destroy() };
}
