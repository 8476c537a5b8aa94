import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ROOT, scratchFolder, startServing } from '../cli/command.ts';
import { Client } from '../server/support/client.ts';
import { describeWithPostgres } from '../support/postgres.ts';

const INSTALL_MS = 900_000;
const project = mkdtempSync(join(tmpdir(), 'homebrawl-'));
const installed = join(project, 'node_modules/homebrawl');

/** Without the settings of the npm that runs these tests, which point at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local_prefix)/.test(name)),
);

function run(commandLine: string, cwd = project) {
  const done = spawnSync(commandLine, { cwd, env, shell: true, encoding: 'utf8' });
  expect(done.status, done.stdout + done.stderr).toBe(0);
  return done.stdout;
}

/** Installing from git builds the last commit afresh, which is too slow for every run. */
function source() {
  if (process.env.HOMEBRAWL_INSTALL_FROM === 'git') return `git+${pathToFileURL(ROOT).href}`;
  const packed = run(`npm pack --json --ignore-scripts --pack-destination "${project}"`, ROOT);
  return `./${JSON.parse(packed)[0].filename}`;
}

beforeAll(() => {
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
  run(`npm install --engine-strict --prefer-offline --no-audit --no-fund "${source()}"`);
}, INSTALL_MS);

afterAll(() => rmSync(project, { recursive: true, force: true }));

test('the installed command runs by name', () => {
  expect(run('npm exec --no -- homebrawl games')).toContain('Colosseum');
});

test('the installed command serves the page and its script', async () => {
  const { url } = await startServing(join(installed, 'dist/command/homebrawl.js'));
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
  expect(script.status).toBe(200);
  expect(script.headers.get('content-encoding')).toBe('gzip');
});

describeWithPostgres('the installed command', (postgres) => {
  test('plays through the queue, with no BullMQ installed beside it', async () => {
    expect(existsSync(join(project, 'node_modules/bullmq'))).toBe(false);
    const url = await postgres.newDatabase();
    const command = join(installed, 'dist/command/homebrawl.js');
    const worker = spawn(process.execPath, [command, 'worker', '--queue', url, '--workers', '1']);
    onTestFinished(() => void worker.kill('SIGKILL'));
    const figures = run(`node "${command}" simulate triad --games 4 --json --queue "${url}"`);
    expect(JSON.parse(figures)).toMatchObject({ complete: true, games: 4 });
  });
});

test("the installed library plays, with types that follow the game's id", () => {
  writeFileSync(
    join(project, 'game.ts'),
    `import { createBot, createMatch, games, guessMatch, loadMatch, type Invention } from 'homebrawl';

    const match = createMatch({ game: 'colosseum', rules: { handLimit: 6 }, seed: 1 });
    const bot = createBot('normal', { seed: 1 });
    while (match.toMove !== null) match.play(bot.choose(match.view(match.toMove)));
    const limit: number = loadMatch(match.record()).view(0).rules.handLimit;
    console.log(limit, match.result?.winners.length);

    export function narrowed(saved: string, id: string) {
      const views = [loadMatch(JSON.parse(saved)).view(0), createMatch({ game: id }).view(0)];
      for (const view of views) {
        if (view.game === 'triad') return guessMatch(view).clone().view(0).board.length;
        // @ts-expect-error: it is no view of Triad's
        console.log(view.rules.turnLimit, view.rules.anything, view.seats.length, view.board);
      }
      return 0;
    }

    const shipped: Invention = games.find(({ id }) => id === 'triad')!.inventions[0];
    const inventions = ['stubborn', { ...shipped, id: 'mine', name: 'Mine' }];
    const { invented } = createMatch({ game: 'triad', inventions }).view(0);
    console.log(invented?.marks.length, invented?.question?.invention ?? 'none');

    export function mistakes() {
      // @ts-expect-error: a clause needs its steps
      createMatch({ game: 'triad', inventions: [{ clauses: [{ when: 'placed' }] }] });
      // @ts-expect-error: an option of another game
      createMatch({ game: 'triad', rules: { handLimit: 6 } });
      // @ts-expect-error: a field of another game's view
      return match.view(0).board;
    }`,
  );
  // With no skipLibCheck, so that a type that the package fails to carry is an error.
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  run(`node "${tsc}" --strict --module nodenext --target es2022 game.ts`);
  expect(run('node game.js')).toMatch(/^6 [12]\n0 none\n$/);
});

test("the inventions' JSON Schema is found by the package's name", () => {
  const title = run(`node -p "require('homebrawl/invention.schema.json').title"`);
  expect(title).toBe('Homebrawl inventions\n');
});

test('in an empty folder, a new game is checked, simulated and played by link', async () => {
  const folder = scratchFolder();
  const command = join(installed, 'dist/command/homebrawl.js');
  const homebrawl = (line: string) => run(`node "${command}" ${line}`, folder);
  homebrawl('new duel');
  homebrawl('check duel.ts');
  const figures = JSON.parse(homebrawl('simulate duel.ts --games 20 --json'));
  expect(figures).toMatchObject({ games: 20, failed: 0 });

  const flags = ['--game', join(folder, 'duel.ts'), '--data', scratchFolder()];
  const room = await new Client((await startServing(command, flags)).url).start({ game: 'duel' });
  await room.play();
  expect((await room.lobby()).status).toBe('over');
});

test('the installed kit types a new game, which meets one copy of the engine', () => {
  run('npm exec --no -- homebrawl new skirmish');
  writeFileSync(
    join(project, 'referee.ts'),
    `import { createMatch, HomebrawlError } from 'homebrawl';
    import game from './skirmish.js';

    try {
      createMatch({ game }).play('attack nobody');
    } catch (error) {
      console.log(error instanceof HomebrawlError);
    }`,
  );
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  run(`node "${tsc}" --strict --module nodenext --target es2022 referee.ts`);
  expect(run('node referee.js')).toBe('true\n');
});

test('the installed example bot, and others, are typed by their games', () => {
  const example = readFileSync(join(installed, 'examples/look-ahead.ts'), 'utf8');
  writeFileSync(join(project, 'look-ahead.ts'), example);
  writeFileSync(
    join(project, 'bots.ts'),
    `import type { BotFunction } from 'homebrawl';
    import { defineGame, counter } from 'homebrawl/kit';

    export const anyGame: BotFunction = ({ view, legalMoves }) => {
      if (view.game === 'triad') return legalMoves[view.board.indexOf(null)];
      // @ts-expect-error: it is no view of Triad's
      return legalMoves[view.board.length];
    };

    const game = defineGame({
      id: 'count',
      name: 'Count',
      goal: 'Count.',
      seats: 2,
      zones: { total: counter() },
      endings: { done: 'Done.' },
      moves: (move) => ({ add: move.does('Add one.', (state) => state.endTurn()) }),
    });
    export const own: BotFunction<typeof game> = ({ guess }) => guess().view(0).total.toFixed();

    // @ts-expect-error: a move is text
    export const wrong: BotFunction<'carpet'> = ({ view }) => view.actions;`,
  );
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  run(`node "${tsc}" --strict --noEmit --module nodenext --target es2022 look-ahead.ts bots.ts`);
  const arena = 'arena triad look-ahead.ts random --games 20 --seed 1 --workers 1 --json';
  expect(JSON.parse(run(`npm exec --no -- homebrawl ${arena}`)).bots[0].score).toBeGreaterThan(0.6);
});

test('the library carries no study or terminal table of a game, and the command does', () => {
  const scriptOf = (part: string) =>
    readdirSync(join(installed, 'dist', part))
      .filter((name) => name.endsWith('.js'))
      .map((name) => readFileSync(join(installed, 'dist', part, name), 'utf8'))
      .join('');
  const part = /#region src\/games\/[\w-]+\/(study|questions|terminal)\.ts/;
  expect(part.test(scriptOf('command'))).toBe(true);
  expect(part.test(scriptOf('library'))).toBe(false);
});

test.each([
  ['library', 'zod'],
  ['command', 'fastify'],
  ['web', 'react-dom'],
])("the %s ships its bundled packages' licences, such as %s's", (part, name) => {
  expect(readFileSync(join(installed, 'dist', part, 'licences.txt'), 'utf8')).toContain(name);
});
