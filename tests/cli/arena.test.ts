import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadMatch } from '../../src/index.ts';
import { PEBBLES, writeIn } from '../support/pebbles.ts';
import { expectRefusal, expectToFit, homebrawl, jsonOf, scratchFolder } from './command.ts';

/** Its choice depends on its memory and on both sources of luck. */
const WAYWARD = `let asked = 0;
export default ({ legalMoves, random }) => {
  console.log('Thinking');
  return legalMoves[Math.floor(++asked + 99 * random() * Math.random()) % legalMoves.length];
};`;

/** From its second move on, it plays on a cell that is taken. */
const CARELESS = `// A careless bot.
export default ({ view, legalMoves }) =>
  view.turnNumber < 3 ? legalMoves[0] : legalMoves[0].replace(/\\d$/, view.board.findIndex(Boolean) + 1);`;

const botFile = (text: string) => writeIn(scratchFolder(), 'bot.ts', text);

test('two files of one name and a level play a game file alike on one thread and on three', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'old'));
  const bots = [
    writeIn(folder, 'bot.js', WAYWARD),
    writeIn(folder, 'old/bot.js', 'export default ({ legalMoves }) => legalMoves[0];'),
    'random',
  ];
  const arena = ['arena', writeIn(folder, 'pebbles.ts', PEBBLES), ...bots, '--games', '31'];
  const standings = jsonOf([...arena, '--seed', '1', '--workers', '1']);
  expect(jsonOf([...arena, '--seed', '1', '--workers', '3'])).toEqual(standings);

  const scored = { score: expect.any(Number), interval: [expect.any(Number), expect.any(Number)] };
  const pair = (one, other) => ({ bots: [bots[one], bots[other]], games: 31, ...scored });
  expect(standings).toEqual({
    bots: bots.map((name) => ({ name, ...scored })),
    pairs: [pair(0, 1), pair(0, 2), pair(1, 2)],
  });
});

test('the table says who is better, under the rules given, and how to repeat the run', () => {
  const line = 'arena triad random normal --rule same=true --seat 0.name=Ana --games 20 --seed 1';
  const { stdout } = homebrawl([...line.split(' '), '--workers', '1']);
  expect(stdout).toMatch(/^Rules – Same: on\.$/m);
  expect(stdout).toMatch(/^random +normal +[\d.]+% +[\d.]+% to [\d.]+% +normal$/m);
  expect(stdout).toMatch(/^1\. normal .*\n2\. random /m);
  const [table, repeat] = stdout.split('To repeat it:\n');
  expectToFit(table);
  expect(repeat).toBe(`homebrawl ${line}\n`);
});

test.each([
  ['arena', (bot) => [bot, 'random', '--workers', '1']],
  ['compare', (bot) => ['--bots', `${bot},random`, '--rule', 'same=on', '--workers', '1']],
  ['play', (bot) => ['--seats', `${bot},random`]],
])(
  '%s reports an illegal move with its rule, and a record that stands before it',
  (name, flags) => {
    const bot = botFile(CARELESS);
    const { status, stderr } = homebrawl([name, 'triad', ...flags(bot), '--seed', '1']);
    const [, path] = /Its record is in (.*)\n$/.exec(stderr);
    onTestFinished(() => rmSync(dirname(path), { recursive: true }));
    expect(status).toBe(1);
    expect(stderr).toContain(`${bot}:2: It played "place `);

    const record = JSON.parse(readFileSync(path, 'utf8'));
    const match = loadMatch(record);
    expect(record.seats[match.toMove].botFile).toBe('bot.ts');
    const [, move, rule] = /It played "(.*)" illegally\. (.*)/.exec(stderr);
    expect(rule).toMatch(/^A card needs an empty cell/);
    expect(() => match.play(move)).toThrow(rule);
  },
);

test('the lab plays a file as it does a level, and gives the record of any game', () => {
  const bot = botFile(WAYWARD);
  const run = ['simulate', 'triad', '--bots', `${bot},easy`, '--games', '6', '--seed', '1'];
  expect(jsonOf([...run, '--workers', '1'])).toMatchObject({ games: 6, playedBy: [bot, 'easy'] });
  const record = JSON.parse(homebrawl([...run, '--record', '2']).stdout);
  expect(record.seats).toMatchObject([{ bot: 'easy' }, { botFile: 'bot.ts' }]);
  expect(loadMatch(record).result).not.toBeNull();
});

test('a save never loads the file that it names, and goes on when --seats names it', () => {
  const folder = scratchFolder();
  const [save, mark] = [join(folder, 'game.json'), join(folder, 'loaded')];
  const marking = `import fs from 'node:fs'; fs.writeFileSync(${JSON.stringify(mark)}, '');`;
  const bot = writeIn(folder, 'bot.js', marking + WAYWARD);
  const { stderr } = homebrawl(['play', 'triad', '--seats', `you,${bot}`, '--save', save]);
  expect(stderr).toContain(`--resume ${save} --seats you,${bot}`);

  rmSync(mark);
  writeIn(
    folder,
    'game.json',
    readFileSync(save, 'utf8').replace('"botFile":"bot.js"', `"botFile":${JSON.stringify(bot)}`),
  );
  expectRefusal(['play', '--resume', save], 'only --seats can load one');
  expect(jsonOf(['replay', save]).result).toBeNull();
  expect(existsSync(mark)).toBe(false);

  expect(jsonOf(['play', '--resume', save, '--seats', `easy,${bot}`]).result).not.toBeNull();
  expect(existsSync(mark)).toBe(true);
});

test('a bot that ends its thread is named', () => {
  const bot = botFile('export default () => process.exit(3);');
  const { status, stderr } = homebrawl(['arena', 'triad', bot, 'random', '--workers', '1']);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining(`A thread died while playing ${bot}`),
  ]);
});

test('bad input is refused, with its cause', () => {
  const bot = botFile(WAYWARD);
  expectRefusal(['arena', 'triad', 'easy'], 'An arena needs from 2 to 32 bots, not 1.');
  expectRefusal(['arena', 'triad', 'easy', 'nrmal'], 'Did you mean "normal"?');
  expectRefusal(['arena', 'triad', 'easy', bot.slice(0, -3)], `Did you mean ${bot}?`);
  const simulate = ['simulate', 'triad', '--bots', bot];
  expectRefusal([...simulate, '--queue', 'postgres://127.0.0.1/none'], 'cannot play with --queue');
  expectRefusal([...simulate, '--csv', bot], 'would be written over');
});
