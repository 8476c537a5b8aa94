// Shows that no game holds the product up. For each game in turn, it deletes the game's folder and
// its line from a copy of the project, and checks, builds and tries what is left.
import { deepStrictEqual, ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findGame, GAMES } from '../src/games/catalogue.ts';
import { findChromium } from './chromium.ts';

const NOT_COPIED = /^(\.git|\.dev-data|node_modules|dist|test-results)$/;
const LIST = 'src/games/index.ts';
const TSC = 'node_modules/typescript/bin/tsc';
const TSX = 'node_modules/tsx/dist/cli.mjs';
const COMMAND = 'dist/command/homebrawl.js';
const PAGES = ['about', 'games', 'lab', 'print', 'toys'];

function copyWithout(id: string, copy: string): void {
  for (const name of readdirSync('.').filter((entry) => !NOT_COPIED.test(entry))) {
    cpSync(name, join(copy, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');

  rmSync(join(copy, 'src/games', id), { recursive: true });
  const lines = readFileSync(LIST, 'utf8').split('\n');
  const kept = lines.filter((line) => !line.includes(`'./${id}/`));
  deepStrictEqual(kept.length, lines.length - 1, `${id} should have one line in ${LIST}.`);
  writeFileSync(join(copy, LIST), kept.join('\n'));
}

function runIn(copy: string, ...args: string[]): string {
  return execFileSync(process.execPath, args, { cwd: copy, encoding: 'utf8' });
}

function tryCommand(copy: string, ids: readonly string[]): void {
  const listed = JSON.parse(runIn(copy, COMMAND, 'games', '--json')) as { id: string }[];
  deepStrictEqual(
    listed.map(({ id }) => id),
    ids,
  );
  for (const id of ids) runIn(copy, COMMAND, 'simulate', id, '--games', '2', '--workers', '1');
}

async function tryApp(copy: string, names: readonly string[]): Promise<void> {
  const server = await preview({
    configFile: false,
    root: copy,
    build: { outDir: 'dist/web' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const home = server.resolvedUrls?.local[0];
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    ok(home);
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));

    for (const route of PAGES)
      await page.goto(`${home}?${route}#/${route}`, { waitUntil: 'networkidle' });
    for (const name of names) {
      await page.goto(home);
      await page.getByRole('button', { name: `Play ${name}` }).click();
      await page.getByRole('region', { name: 'Table', exact: true }).waitFor();
    }
    deepStrictEqual(errors, []);
  } finally {
    await browser.close();
    await server.close();
  }
}

const { values: flags } = parseArgs({ options: { game: { type: 'string' } } });

for (const game of flags.game ? [findGame(flags.game)] : GAMES) {
  const others = GAMES.filter((other) => other !== game);
  const copy = mkdtempSync(join(tmpdir(), 'homebrawl-without-'));
  try {
    copyWithout(game.id, copy);
    runIn(copy, TSC, '-p', '.');
    runIn(copy, TSX, 'scripts/build.ts');
    tryCommand(
      copy,
      others.map(({ id }) => id),
    );
    await tryApp(
      copy,
      others.map(({ name }) => name),
    );
    console.log(`Without ${game.name}, it compiles and builds, and the other games play.`);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
