import { once } from 'node:events';
import type { Command } from 'commander';
import { count } from '../../engine/words.ts';
import { examples } from '../help.ts';
import { addWorkersFlag, poolFrom, type RunnerFlags } from '../lab/runners.ts';
import { packageVersion } from '../package.ts';

interface Flags extends RunnerFlags {
  readonly queue: string;
}

export function define(command: Command): void {
  command.requiredOption('--queue <url>', 'the PostgreSQL database that runs hand their games to');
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
  const pool = poolFrom(flags);
  try {
    // Loaded here, so that --help is quick.
    const { startWorker } = await import('../../workers/queue-worker.ts');
    const settings = { url: flags.queue, version: packageVersion(), say: console.error };
    const worker = await startWorker(settings, pool);
    const stopped = stopSignal();
    console.log(`Waiting for games, with ${count(pool.workers, 'thread')}. Ctrl-C stops.`);
    try {
      await Promise.race([stopped, worker.failed]);
      console.error('Finishing the games in hand.');
    } finally {
      await worker.close();
    }
  } finally {
    await pool.close();
  }
}

/** Only the first is caught, so that a second ends the process at once. */
async function stopSignal(): Promise<void> {
  const done = new AbortController();
  const { signal } = done;
  await Promise.race(['SIGINT', 'SIGTERM'].map((name) => once(process, name, { signal })));
  done.abort();
}
