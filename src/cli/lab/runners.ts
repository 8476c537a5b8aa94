import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { BotSource } from '../../game-files/bot-file.ts';
import { openPool, type OpenRunner, type Pool } from '../../workers/lab-pool.ts';
import { wholeNumber } from '../flags.ts';
import { packagePath, packageVersion } from '../package.ts';

export interface RunnerFlags {
  readonly workers?: string;
  readonly queue?: string;
}

const MOST_THREADS = 256;

export function addWorkersFlag(command: Command): void {
  command.option('--workers <number>', 'threads to play in (default: one for each core)');
}

export function poolFrom(
  { workers }: RunnerFlags,
  games: readonly Game[],
  bots: readonly BotSource[] = [],
): Pool {
  const threads =
    workers === undefined
      ? availableParallelism()
      : wholeNumber('--workers', workers, 1, MOST_THREADS);
  return openPool(packagePath('dist/command/lab-thread.js'), threads, games, bots);
}

export async function runnerFrom(
  flags: RunnerFlags,
  game: Game,
  bots: readonly BotSource[],
  say: (sentence: string) => void,
): Promise<OpenRunner> {
  if (flags.queue === undefined) return poolFrom(flags, [game], bots);
  if (bots.length > 0) {
    const cause = 'since no code crosses the database';
    refuse('bad-argument', `A bot's file cannot play with --queue, ${cause}. Leave --queue out.`);
  }
  if (flags.workers !== undefined) {
    refuse(
      'bad-argument',
      'With --queue the games are played elsewhere: give --workers to each worker.',
    );
  }
  // Loaded here, so that local runs start quickly.
  const { openQueue } = await import('../../workers/queue-runner.ts');
  return openQueue({ url: flags.queue, version: packageVersion(), file: game.file, say });
}
