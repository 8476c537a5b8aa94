import { once } from 'node:events';
import type { Command } from 'commander';
import { count } from '../../engine/words.ts';
import type { QueueWorker } from '../../workers/queue-worker.ts';
import { addGameFlag, loadGames, type GameFlag } from '../game-argument.ts';
import { examples } from '../help.ts';
import { addWorkersFlag, poolFrom, type RunnerFlags } from '../lab/runners.ts';
import { packageVersion } from '../package.ts';

interface Flags extends GameFlag, RunnerFlags {
  readonly queue: string;
}

export function define(command: Command): void {
  command.requiredOption('--queue <url>', 'the PostgreSQL database that runs hand their games to');
  addGameFlag(command, 'also play the game in this file; may be repeated');
  addWorkersFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'worker --queue postgres://lab@localhost/lab': "Lend this machine's cores to the lab",
        'simulate carpet --queue postgres://lab@localhost/lab': 'Then use them, from anywhere',
      }),
    )
    .action(work);
}

async function work(flags: Flags): Promise<void> {
  const games = await loadGames(flags);
  const pool = poolFrom(flags, games);
  const workers: QueueWorker[] = [];
  try {
    // Loaded here, so that --help is quick.
    const { startWorker } = await import('../../workers/queue-worker.ts');
    const settings = { url: flags.queue, version: packageVersion(), say: console.error };
    workers.push(await startWorker(settings, pool));
    for (const { file } of games) workers.push(await startWorker({ ...settings, file }, pool));

    const stopped = stopSignal();
    console.log(`Waiting for games, with ${count(pool.workers, 'thread')}. Ctrl-C stops.`);
    await Promise.race([stopped, ...workers.map(({ failed }) => failed)]);
    console.error('Finishing the games in hand.');
  } finally {
    await Promise.all(workers.map((worker) => worker.close())).finally(() => pool.close());
  }
}

/** Only the first is caught, so that a second ends the process at once. */
async function stopSignal(): Promise<void> {
  const done = new AbortController();
  const { signal } = done;
  await Promise.race(['SIGINT', 'SIGTERM'].map((name) => once(process, name, { signal })));
  done.abort();
}
