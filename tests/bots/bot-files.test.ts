import { expect, test } from 'vitest';
import { loadBots } from '../../src/cli/bot-files.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { scratchFolder } from '../cli/command.ts';
import { writeIn } from '../support/pebbles.ts';

const triad = findGame('triad');
const referee = startGame(triad, { seed: 1 });
const LEGAL = referee.legalMoves();

/** Loads the first of the files, and gives a function that seats it for a game's first move. */
async function load(files: Record<string, string | Buffer>) {
  const folder = scratchFolder();
  const [path] = Object.entries(files).map(([name, text]) => writeIn(folder, name, text));
  const { botFiles } = await loadBots([path], { botSeconds: '1' });
  return () => {
    const mind = botFiles.get(path)(triad);
    const random = createRandom(1, 'bot');
    return () =>
      triad.formatMove(referee.moment().state, mind(referee.view(referee.toMove), random));
  };
}

const firstMoveOf = async (files) => (await load(files))()();

const SECOND = '// Café\nexport default ({ legalMoves }) =>\n  legalMoves[1];\n';

test.each([
  ['bot.mjs', SECOND],
  ['My Bot.JS', `#!/usr/bin/env node\n${SECOND}`],
  ['notepad.ts', `\uFEFF${SECOND.replaceAll('\n', '\r\n')}`],
  ['powershell.ts', Buffer.from(`\uFEFF${SECOND}`, 'utf16le')],
])('%s loads as it was saved', async (name, text) => {
  expect(await firstMoveOf({ [name]: text })).toBe(LEGAL[1]);
});

test("a bot may import the library, its neighbours and Node's modules", async () => {
  const move = await firstMoveOf({
    'bot.ts': `import { guessMatch, type BotFunction } from 'homebrawl';
      import { place } from './helper.js';
      export default (({ view }) => guessMatch(view).legalMoves()[place]) as BotFunction;`,
    'helper.ts': `import { basename } from 'node:path';
      import weights from './weights.json';
      export const place: number = weights[basename('/a/place')];`,
    'weights.json': '{ "place": 3 }',
  });
  expect(move).toBe(LEGAL[3]);
});

test("a file's variables last for one seat of one game", async () => {
  const sit = await load({
    'bot.js': 'let asked = 0; export default ({ legalMoves }) => legalMoves[asked++];',
  });
  const [one, other] = [sit(), sit()];
  expect([one(), one(), other(), one()]).toEqual([LEGAL[0], LEGAL[1], LEGAL[0], LEGAL[2]]);
});

test('Math.random is seeded while a bot runs, and only then', async () => {
  const usual = Math.random;
  const sit = await load({
    'bot.js': 'export default (turn) => turn.legalMoves[Math.floor(Math.random() * 45)];',
  });
  const movesOf = (ask) => Array.from({ length: 6 }, ask);
  expect(movesOf(sit())).toEqual(movesOf(sit()));
  expect(new Set(movesOf(sit())).size).toBeGreaterThan(1);
  expect(Math.random).toBe(usual);
});

test.each([
  ['export const bot = () => 1;', 'bot.ts: It exports no bot. Write: export default ('],
  ['module.exports = () => 1;', 'bot.ts: It exports no bot.'],
  ['\nexport default ( => 1;', 'bot.ts:2: Unexpected token'],
  ['import a from "./gone.ts"; export default a;', 'bot.ts:1: There is no file "./gone.ts"'],
  ['import a from "no-such"; export default a;', 'bot.ts:1: It cannot import "no-such"'],
  ['export default ({ view }) => {\n\n  view.no.such;\n};', 'bot.ts:3: Cannot read properties'],
  ['export default ({ guess }) =>\n  guess().play("jump");', 'bot.ts:2: "jump" is not a move.'],
  ['\nconst bot = () => {};\nexport default bot;', 'bot.ts:2: It returned undefined'],
  ['export default () => { throw "Stuck"; };', 'bot.ts:1: Stuck.'],
  ['export default async () => { throw 1; };', 'bot.ts:1: It returned a promise.'],
  ['\nexport default () => { for (;;); };', 'bot.ts:2: It was stopped after 1 second.'],
])('%j is reported with its place', async (text, message) => {
  await expect(firstMoveOf({ 'bot.ts': text })).rejects.toThrow(message);
});
