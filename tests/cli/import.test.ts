import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expectRefusal, expectToFit, homebrawl, jsonOf, scratchFolder } from './command.ts';

function fileOf(name: string, text: string) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

function sheetOf(name: string, stat: number | '') {
  const rows = [1, 2, 3, 4, 5, 6, 7].map((copy) => `${name} ${copy}${`,${stat}`.repeat(4)}`);
  return fileOf('toys.csv', ['Name,Attack,Defence,Agility,Luck', ...rows].join('\n'));
}

describe('import', () => {
  const SHEET = 'Name,Have,Power\nNewt,x,70\n\x1b[31mToad,,lots\n';

  test('prints toys and problems, as JSON or for people', () => {
    const path = fileOf('toys.csv', SHEET);
    expect(jsonOf(['import', path])).toEqual({
      toys: [{ name: 'Newt', attack: 70 }, { name: '\x1b[31mToad' }],
      problems: [{ row: 3, message: expect.stringContaining('attack must be') }],
    });
    const { stdout } = homebrawl(['import', path]);
    expect(stdout).toContain('ticks 1 of the 2 as owned');
    expect(stdout).not.toContain('\x1b');
    expectToFit(stdout);
    expect(jsonOf(['import', path, '--owned']).toys).toHaveLength(1);
  });

  test('asks about a file with no header, and takes the answer', () => {
    const path = fileOf('cards.csv', 'Newt,1,2,4,5,N\n');
    expectRefusal(['import', path], /no header row.*--map name=1 top=2/);
    expectRefusal(['import', path, '--map', 'nmae=1'], /Did you mean "name"/);
    const map = ['name=1', 'top=2', 'bottom=3', 'right=4', 'left=5'];
    expect(jsonOf(['import', path, '--map', ...map]).toys).toEqual([
      { name: 'Newt', top: 1, right: 4, bottom: 2, left: 5 },
    ]);
  });

  test('names the encoding that it guessed, and takes another', () => {
    const path = 'tests/collection/files/windows-1250.csv';
    expect(homebrawl(['import', path]).stdout).toMatch(/Żółw.*read as windows-1250/s);
    expect(jsonOf(['import', path, '--encoding', 'cp1252']).toys[0].name).toBe('¯ó³w');
  });

  test('takes the header row, or none', () => {
    const path = fileOf('toys.txt', 'Toys\nTeddy\n');
    expect(jsonOf(['import', path, '--header', 'none']).toys).toHaveLength(2);
    expectRefusal(['import', path, '--header', '3'], /Row 3 is empty/);
  });

  test('adds to a collection without doubling it or rolling it again', () => {
    const [path, out] = [sheetOf('Newt', ''), join(scratchFolder(), 'ana.json')];
    expect(homebrawl(['import', path, '--roll', '--out', out]).stdout).toMatch(/7\s+added/);
    const saved = readFileSync(out, 'utf8');
    expect(saved.match(/"madeUp":true/g)).toHaveLength(7);
    homebrawl(['import', path, '--roll', '--out', out]);
    expect(readFileSync(out, 'utf8')).toBe(saved);
  });

  test("does not write over somebody's own sheet", () => {
    const out = fileOf('mine.csv', 'Name,Notes\nNewt,From Gran\n');
    expectRefusal(['import', out, '--out', out], /left alone/);
    expect(readFileSync(out, 'utf8')).toContain('From Gran');
  });
});

describe('--collection', () => {
  test.each(['challenge', 'triad', 'carpet'])('gives each seat of %s its own toys', (game) => {
    const save = join(scratchFolder(), 'game.json');
    const files = ['--collection', sheetOf('Newt', 50), '--collection', sheetOf('Toad', 50)];
    homebrawl(['play', game, '--seats', 'you,you', '--save', save, ...files]);
    const [first, second] = JSON.parse(readFileSync(save, 'utf8')).seats.map(JSON.stringify);
    expect([first.match(/Newt/g).length, second.match(/Toad/g).length]).toEqual([7, 7]);
  });

  test('warns of a much stronger side, and scales it when asked', () => {
    const files = ['--collection', sheetOf('Newt', 50), '--collection', sheetOf('Toad', 150)];
    const play = ['play', 'challenge', '--seats', 'you,you', ...files];
    expect(homebrawl(play).stderr).toContain("Seat 1's toys are 3.0 times as strong");
    const save = join(scratchFolder(), 'game.json');
    homebrawl([...play, '--scale', '--save', save]);
    const { pool } = JSON.parse(readFileSync(save, 'utf8')).seats[1];
    expect(pool['toad-1']).toMatchObject({ attack: 50, madeUp: true });
  });

  test('says why toys cannot play', () => {
    expectRefusal(['play', 'challenge', '--collection', sheetOf('Newt', '')], /--roll/);
    expectRefusal(['play', 'colosseum', '--collection', sheetOf('Newt', 5)], /uses no toys/);
  });
});
