import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FAULTY_PEBBLES, PEBBLES, writeIn } from '../support/pebbles.ts';
import { expectRefusal, homebrawl, jsonOf, scratchFolder } from './command.ts';

const RECORD = 'tests/stored/game-file-1/record.json';
const PLAIN_PEBBLES = PEBBLES.replace(': number', '');
const FEW = ['--games', '20', '--workers', '1', '--seed', '1'];

const gameFile = (text = PEBBLES, name = 'pebbles.ts') => writeIn(scratchFolder(), name, text);

function recordNamedIn(stderr: string) {
  const path = / is in (.+\.json)$/m.exec(stderr)[1];
  onTestFinished(() => rmSync(dirname(path), { recursive: true }));
  return path;
}

describe('a game file, in a folder with nothing installed', () => {
  test.each([
    ['pebbles.js', PLAIN_PEBBLES],
    ['pebbles.mjs', PLAIN_PEBBLES],
    ['My Pebbles (2).TS', PEBBLES],
  ])('%s loads', (name, text) => {
    expect(jsonOf(['rules', gameFile(text, name)])).toMatchObject({ id: 'pebbles' });
  });

  test('is played, saved, resumed and reviewed', () => {
    const path = gameFile();
    const save = join(dirname(path), 'save.json');
    const begun = homebrawl(['play', path, '--seats', 'you,you', '--save', save], 'take 3\ntake 3');
    expect(begun.stderr).toContain(`homebrawl play ${path} --resume ${save}`);
    const ended = homebrawl(['play', path, '--resume', save], 'take 1\ntake 3');
    expect(ended.stderr).toContain(`homebrawl replay ${save} --game ${path}`);
    expect(jsonOf(['replay', save, '--game', path]).result.winners).toEqual([1]);
    expect(jsonOf(['review', save, '--game', path]).chances).toHaveLength(5);
  });

  test.each([
    ['simulate'],
    ['compare', '--rule', 'turnLimit=3'],
    ['sweep', '--vary', 'turnLimit=3,20'],
    ['tune', '--vary', 'turnLimit=3,20', '--goal', 'turns=3'],
  ])('goes through %s, whose command names the file', (command, ...flags) => {
    const path = gameFile();
    const figures = jsonOf([command, path, ...flags, ...FEW, '--bots', 'random']);
    expect(figures).toMatchObject({ complete: true, failed: 0 });
    expect(figures.command).toContain(`homebrawl ${command} ${path} `);
  });

  test('may import files of its own, which threads get too', () => {
    const imports = "import { MOST } from './parts/sizes.js';";
    const path = gameFile(PEBBLES.replace('const MOST: number = 3;', imports));
    const parts = join(dirname(path), 'parts');
    mkdirSync(parts);
    writeIn(parts, 'sizes.ts', "import all from './all.json';\nexport const MOST = all.most;");
    writeIn(parts, 'all.json', '{ "most": 1 }');
    const record = JSON.parse(homebrawl(['simulate', path, ...FEW, '--record', '1']).stdout);
    expect(record.moves).toHaveLength(10);
    expect(jsonOf(['simulate', path, ...FEW]).failed).toBe(0);

    writeIn(parts, 'all.json', '{ "most": 2 }');
    const save = writeIn(parts, 'save.json', JSON.stringify(record));
    expectRefusal(['replay', save, '--game', path], 'another version of');
  });

  test('is never written over by a report', () => {
    const path = gameFile();
    expectRefusal(['simulate', path, ...FEW, '--report', path], 'would be written over');
    expect(readFileSync(path, 'utf8')).toBe(PEBBLES);
  });
});

describe('a record of a game file', () => {
  test.each([
    ['as it was', PEBBLES],
    ['with Windows line endings', PEBBLES.replaceAll('\n', '\r\n')],
    ['with a byte order mark and no last line break', `\uFEFF${PEBBLES.trim()}`],
    ['with spaces at the ends of lines', PEBBLES.replaceAll('\n', ' \n')],
    ['in UTF-16', Buffer.from(`\uFEFF${PEBBLES}`, 'utf16le')],
  ])('opens with the file %s, under any name', (_, text) => {
    const { result } = JSON.parse(readFileSync(RECORD, 'utf8'));
    const path = gameFile(text, 'renamed.ts');
    expect(jsonOf(['replay', RECORD, '--game', path]).result).toEqual(result);
  });

  test('is not replayed by another version, though its moves would fit', () => {
    const path = gameFile(PEBBLES.replace('game.win(game.mover,', 'game.win(game.turn,'));
    expectRefusal(['replay', RECORD, '--game', path], `another version of ${path}`);
    expectRefusal(['play', path, '--resume', RECORD], 'another version of');
  });

  test('asks for the file, and never loads one by itself', () => {
    expectRefusal(['replay', RECORD], /"pebbles" is a game from .* --game/);

    const folder = scratchFolder();
    const trap = writeIn(folder, 'trap.ts', 'console.log("It ran.");');
    const record = { ...JSON.parse(readFileSync(RECORD, 'utf8')), game: trap };
    const { stdout, status } = homebrawl([
      'replay',
      writeIn(folder, 'a.json', JSON.stringify(record)),
    ]);
    expect([stdout, status]).toEqual(['', 2]);
  });
});

describe("a mistake in somebody's game", () => {
  test.each([
    ['a missing bracket', ['start: 10 })', 'start: 10 )'], ':10: Unexpected token'],
    ['a name declared twice', ['const MOST', 'let MOST; let MOST'], ":3: Identifier 'MOST' has"],
    ['a missing import', ['counter, ', ''], ':10: counter is not defined.'],
    ['a wrong field', ['goal:', 'gaol:'], ':5: A game has no field "gaol". Did you mean "goal"?'],
    [
      'a package',
      ['const MOST', "import 'node:fs'; const MOST"],
      ':3: A game must run in browsers',
    ],
    ['a lost file', ['const MOST', "import './a'; const MOST"], ':3: There is no file "./a"'],
    ['no export', ['export default ', ''], ': It exports no game.'],
    ['control codes', ['const MOST', "throw '\\x1b[2J'; const MOST"], ': \ufffd[2J.'],
  ])('%s is placed as the file loads', (_, [from, to], message) => {
    const path = gameFile(PEBBLES.replace(from, to));
    const { status, stderr } = homebrawl(['rules', path]);
    expect(stderr).toContain(path + message);
    expect(stderr.trim().split('\n')).toHaveLength(1);
    expect(status).toBe(1);
  });

  test('in play it names its line, and a record that shows it again', () => {
    const path = gameFile(FAULTY_PEBBLES);
    const { status, stderr } = homebrawl(['play', path, '--seats', 'you,you'], 'take 3');
    expect(stderr).toContain(`${path}:18: Cannot read properties of undefined`);
    expect(stderr).not.toContain('looks ahead');
    expect(status).toBe(1);

    const again = homebrawl(['replay', recordNamedIn(stderr), '--game', path]);
    expect(again.stderr).toMatch(/pebbles\.ts:18: .* at move 1 \("take 3"\)/);
    expect(again.status).toBe(1);
  });

  test('met by a bot that looks ahead, it names its line and the game of the run', () => {
    const path = gameFile(FAULTY_PEBBLES);
    const { status, stderr } = homebrawl(['simulate', path, ...FEW]);
    expect(stderr).toContain(`Game 1 met an error: ${path}:18: Cannot read properties`);
    expect(stderr).toContain(`looks ahead. To find it: homebrawl check ${path}`);
    expect(jsonOf(['replay', recordNamedIn(stderr), '--game', path]).seq).toBe(0);
    expect(status).toBe(1);
  });
});

test('what is not a game file is refused by name', () => {
  const path = gameFile();
  const twin = gameFile();
  expectRefusal(['rules', `${path}.ts`], 'there is no such file');
  expectRefusal(['rules', path.replace(/\.ts$/, '')], `Did you mean ${path}?`);
  expectRefusal(['rules', RECORD], 'ends in .ts, .js or .mjs');
  expectRefusal(['rules', gameFile(PEBBLES + ' '.repeat(1e6))], 'over 1 MB');
  expectRefusal(['rules', gameFile(PEBBLES.replace("'pebbles'", "'triad'"))], 'a built-in game');
  expectRefusal(['replay', RECORD, '--game', path, '--game', twin], 'has the id "pebbles" too');
});
