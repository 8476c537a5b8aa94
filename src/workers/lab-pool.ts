import { Piscina } from 'piscina';
import type { Game } from '../engine/game.ts';
import type { BotSource } from '../game-files/bot-file.ts';
import { sourceOf, type GameSource } from '../game-files/source.ts';
import type { ArenaBatch, ArenaResult } from '../lab/arena.ts';
import type { BatchRunner, Runner } from '../lab/schedule.ts';
import { THREAD_FLAGS } from './thread-flags.ts';

export interface OpenRunner extends BatchRunner {
  /** Abandons any batches still being played. */
  close(): Promise<void>;
}

export interface Pool extends OpenRunner {
  /** The same threads. */
  readonly arena: Runner<ArenaBatch, ArenaResult>;
}

/** The code that each thread is sent as it starts. */
export interface Sources {
  readonly games: readonly GameSource[];
  readonly bots: readonly BotSource[];
}

/** Left alone, a thread's heap goes on growing for the first million games, to no purpose. */
const YOUNG_HEAP_MEGABYTES = 12;

/** `filename` is the built lab-thread.ts. Those of `games` that come from files are sent to it. */
export function openPool(
  filename: string,
  threads: number,
  games: readonly Game[],
  bots: readonly BotSource[],
): Pool {
  const sources: Sources = { games: games.flatMap((game) => sourceOf(game) ?? []), bots };
  const pool = new Piscina({
    filename,
    workerData: sources,
    execArgv: THREAD_FLAGS,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES },
    recordTiming: false,
  });
  return {
    workers: threads,
    run: (batch) => pool.run(batch),
    arena: { workers: threads, run: (batch) => pool.run(batch, { name: 'playArena' }) },
    close: () => pool.destroy(),
  };
}
