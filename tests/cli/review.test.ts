import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { THROWN_AWAY } from '../bots/thrown-away.ts';
import { expectRefusal, expectToFit, homebrawl, jsonOf, scratchFolder } from './command.ts';

function saved(record) {
  const path = join(scratchFolder(), 'game.json');
  writeFileSync(path, JSON.stringify(record));
  return path;
}

test('review charts the game, and names a better move', () => {
  const path = saved(THROWN_AWAY);
  const { stdout } = homebrawl(['review', path]);
  expect(stdout).toMatch(/Chance of winning: Ana\n +100% │[▅▆▇█]/);
  expect(stdout.replace(/\s+/g, ' ')).toMatch(
    /Ana's choice Played: End the turn .* Better: Attack Bo's Ace of Clubs \(100%/,
  );
  expect(stdout).toMatch(/Ana +★☆☆ +Made 1 choice, with 1 slip to learn from/);
  expect(stdout).toMatch(/Move 1 +By play: Bo's chance went from/);
  expect(stdout).not.toMatch(/\d points/);
  expectToFit(stdout);
  expect(jsonOf(['review', path]).chances.at(-1)).toEqual([0, 1]);
});

test('review refuses a game that is not over', () => {
  expectRefusal(['review', saved({ ...THROWN_AWAY, moves: [], result: null })], 'not finished');
});
