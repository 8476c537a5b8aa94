import { spawnSync } from 'node:child_process';
import { must } from '../src/engine/errors.ts';

/** Loaded into the command, to tell what all of its threads used. */
const METER = `
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
`;

export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** Runs the built command, start-up and all. */
export function costOfCommand(words: readonly string[]): Cost {
  const meter = `data:text/javascript,${encodeURIComponent(METER)}`;
  const started = performance.now();
  const run = spawnSync(
    process.execPath,
    ['--import', meter, 'dist/command/homebrawl.js', ...words],
    {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
      encoding: 'utf8',
    },
  );
  const seconds = (performance.now() - started) / 1000;
  if (run.status !== 0) throw new Error(`homebrawl ${words.join(' ')} failed: ${run.stderr}`);
  const usage = JSON.parse(must(run.output[3])) as NodeJS.ResourceUsage;
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { seconds, cpuSeconds, megabytes: usage.maxRSS / 1024 };
}
