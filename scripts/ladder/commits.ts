import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { playbookOf } from '../../src/bots/playbooks.ts';
import type { findGame } from '../../src/games/catalogue.ts';
import type { createBot } from '../../src/index.ts';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
/** Inside `node_modules`, so that the old code finds today's packages. */
const CACHE = join(PROJECT, 'node_modules/.cache/ladder');

export interface EarlierBots {
  readonly createBot: typeof createBot;
  budgetOf(id: string): number;
}

/** The bots of a commit, with the rules that they knew. They meet today's through views and text. */
export async function botsAt(commit: string): Promise<EarlierBots> {
  const source = join(checkOut(commit), 'src');
  const load = async <Module>(file: string): Promise<Module> =>
    (await import(pathToFileURL(join(source, file)).href)) as Module;

  const library = await load<{ createBot: typeof createBot }>('index.ts');
  const playbooks = await load<{ playbookOf: typeof playbookOf }>('bots/playbooks.ts');
  const hasCatalogue = existsSync(join(source, 'games/catalogue.ts'));
  const games = await load<{ findGame: typeof findGame }>(
    hasCatalogue ? 'games/catalogue.ts' : 'games/index.ts',
  );
  return {
    createBot: library.createBot,
    budgetOf: (id) => playbooks.playbookOf(games.findGame(id)).budget,
  };
}

function checkOut(commit: string): string {
  const hash = git('rev-parse', '--verify', '--end-of-options', `${commit}^{commit}`);
  const folder = join(CACHE, hash);
  if (existsSync(folder)) return folder;

  // Unpacked aside and then moved, since several runs may want it at once.
  mkdirSync(CACHE, { recursive: true });
  const unpacking = mkdtempSync(join(CACHE, 'unpacking-'));
  git('archive', '--output', join(unpacking, 'source.tar'), hash, 'src', 'package.json');
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: unpacking });
  if (existsSync(folder)) rmSync(unpacking, { recursive: true });
  else renameSync(unpacking, folder);
  return folder;
}

function git(...args: string[]): string {
  return execFileSync('git', args, { cwd: PROJECT, encoding: 'utf8' }).trim();
}
