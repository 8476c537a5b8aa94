import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { runOrdeal } from './ordeal.ts';

const FAULT_EVERY = 10;
const TELL_EVERY = 50;

const { kills, command } = new Command('npm run crashes --')
  .description('Kills a loaded server again and again, and fails if it loses an acknowledged move.')
  .option('--kills <count>', 'how many times', Number, 1000)
  .option('--command <file>', 'the built command', 'dist/command/homebrawl.js')
  .parse()
  .opts<{ kills: number; command: string }>();

const folder = mkdtempSync(join(tmpdir(), 'homebrawl-crashes-'));
console.error(`The database is in ${folder}, and is left there if anything is lost.`);

const stopper = new AbortController();
process.once('SIGTERM', () => stopper.abort());

const outcome = await runOrdeal({
  signal: stopper.signal,
  command,
  folder,
  kills,
  faultEvery: FAULT_EVERY,
  onKill(done) {
    if (done % TELL_EVERY === 0) console.error(`${done} of ${kills} kills`);
  },
});
rmSync(folder, { recursive: true });
const { moves, games, locks, fullDisks } = outcome;
console.log(
  `${outcome.kills} kills, with ${locks} held locks and ${fullDisks} full disks: ` +
    `all ${moves} acknowledged moves of ${games} games were kept.`,
);
