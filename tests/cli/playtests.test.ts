import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HEADER } from '../playtests/support.ts';
import { expectRefusal, expectToFit, homebrawl, jsonOf, scratchFolder } from './command.ts';

const QUICK = ['--games', '10', '--seed', '1', '--workers', '1'];

function sheet(...rows: string[]) {
  const path = join(scratchFolder(), 'games.csv');
  writeFileSync(path, rows.join('\n'));
  return path;
}

test("people's games stand beside what simulate finds under the same rules", () => {
  const path = sheet(HEADER, '1/2/26,Triad,plus=on,Ana,Ana,10,yes', ',Chess,,Ana,Bo,5,no');
  const { sets, problems } = jsonOf(['playtests', path, ...QUICK]);
  const simulated = jsonOf(['simulate', 'triad', '--rule', 'plus=on', ...QUICK]);

  expect(sets).toMatchObject([
    {
      game: 'triad',
      rules: simulated.rules,
      games: 1,
      firstMover: { score: 1, interval: [expect.closeTo(0.21), 1] },
      minutes: 10,
      fun: { yes: 1, 'so-so': 0, no: 0 },
      bots: { ...simulated, seconds: expect.any(Number) },
    },
  ]);
  expect(problems).toMatchObject([
    { file: path, row: 3, message: expect.stringContaining('Chess') },
  ]);
});

test('the report fits a terminal, and says when there are too few games', () => {
  const { stdout } = homebrawl(['playtests', 'tests/stored/playtests-1.json', '--games', '0']);
  expect(stdout).toContain('Sky Ace, 2 against 2');
  expect(stdout).toContain('Too few to tell: 1 game,');
  expectToFit(stdout);
});

test('a file without the columns is refused', () => {
  expectRefusal(['playtests', sheet('Game,First', 'Triad,Ana')], /no column headed Winner/);
});
