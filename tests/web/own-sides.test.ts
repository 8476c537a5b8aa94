import { expect, test } from 'vitest';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import { findMismatch } from '../../src/collection/strength.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { sidesWith } from '../../src/web/setup/own-sides.ts';

function toys(length: number, stat = 60) {
  return Array.from({ length }, (_, index) => ({
    ...STARTER_CHARACTERS[0],
    id: `own-${index}`,
    name: `Own ${index}`,
    attack: stat,
    defence: stat,
    agility: stat,
    luck: stat,
  }));
}

function sides(id: string, own) {
  const game = findGame(id);
  return sidesWith(game, resolveRules(game), own) as [{ pool }, { pool }] | undefined;
}

test.each(['triad', 'challenge', 'carpet'])(
  'Play brings your own toys to %s, if there are enough',
  (id) => {
    expect(sides(id, toys(2))).toBeUndefined();
    expect(JSON.stringify(sides(id, toys(20))?.[0])).toContain('Own ');
  },
);

test("the bot's toys are scaled down to weak ones, and strong ones are left as they are", () => {
  const [weak, bot] = sides('challenge', toys(20, 8))!;
  expect(weak.pool['own-0'].attack).toBe(8);
  expect(findMismatch([weak.pool, bot.pool], 'stats')).toBeUndefined();
  expect(sides('challenge', toys(20, 200))![0].pool['own-0'].attack).toBe(200);
});
