import { Piscina } from 'piscina';
import { GameFault } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { listed, printable } from '../engine/words.ts';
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

  /** A bot's other mistakes come back as results. This is one that took its thread with it. */
  function blameBots(error: Error): never {
    if (bots.length === 0) throw error;
    const files = listed(
      bots.map(({ path }) => path),
      'or',
    );
    const help = 'Look for process.exit, or a list that grows for ever.';
    throw new GameFault(
      printable(`A thread died while playing ${files}: ${error.message}. ${help}`),
    );
  }

  return {
    workers: threads,
    run: (batch) => pool.run(batch).catch(blameBots),
    arena: {
      workers: threads,
      run: (batch) => pool.run(batch, { name: 'playArena' }).catch(blameBots),
    },
    close() {
      // Piscina takes it for an error when an abandoned batch's result is already on its way.
      pool.on('error', () => undefined);
      return pool.destroy();
    },
  };
}
