import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { collectionText } from '../../src/collection/collection-file.ts';
import { collectionCsv } from '../../src/collection/csv.ts';
import { mergeToys } from '../../src/collection/merge.ts';
import { tidyName } from '../../src/collection/names.ts';
import { poolOf } from '../../src/collection/pool.ts';
import { withRolledStats } from '../../src/collection/roll.ts';
import {
  drawPool,
  drawTeam,
  measureOf,
  playableIn,
  toySettingOf,
} from '../../src/collection/seating.ts';
import { SKYLANDERS } from '../../src/collection/skylanders.ts';
import { STARTER_CHARACTERS, STARTER_TOYS } from '../../src/collection/starter.ts';
import { evenedOut, findMismatch } from '../../src/collection/strength.ts';
import { hasRanks, hasStats, toyIdSchema, type Toy } from '../../src/collection/toy.ts';
import { createRandom } from '../../src/engine/random.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { read } from './reading.ts';

const stats = (figure: number) => ({
  attack: figure,
  defence: figure,
  agility: figure,
  luck: figure,
});
const ranks = (rank: number) => ({ top: rank, right: rank, bottom: rank, left: rank });
const named = (...names: string[]) => names.map((name) => ({ name }));
const random = createRandom(1, 'test');

describe.each([
  ['toys.csv', collectionCsv],
  ['toys.json', collectionText],
])('%s', (file, textOf) => {
  test('gives back the starter set', async () => {
    expect(mergeToys([], (await read(textOf(STARTER_TOYS), file)).toys).toys).toEqual(STARTER_TOYS);
  });

  test('gives back any name unchanged', async () => {
    const awkward = fc.constantFrom(
      ...`= + - @ ' " , ; | \\ \t \n \x1b # Name Total null 007 é 🐉`.split(' '),
    );
    const names = fc
      .oneof(
        fc.string({ unit: awkward, maxLength: 5 }),
        fc.string({ unit: 'grapheme', maxLength: 9 }),
      )
      .map(tidyName)
      .filter(Boolean);
    const property = fc.asyncProperty(fc.array(names, { minLength: 1 }), async (list) => {
      const { toys } = mergeToys([], named(...list));
      expect(mergeToys([], (await read(textOf(toys), file)).toys).toys).toEqual(toys);
      for (const toy of toys) toyIdSchema.parse(toy.id);
    });
    await fc.assert(property, { seed: 5, numRuns: 100 });
  });
});

test('an exported sheet holds no formulas', () => {
  const lines = collectionCsv(named('=1+1', '+1', '-1', '@A1', 'a;=1'))
    .split('\r\n')
    .slice(1, -1);
  expect(lines.map((line) => line.split(',')[0])).toEqual([
    "'=1+1",
    "'+1",
    "'-1",
    "'@A1",
    '"a;=1"',
  ]);
});

test('a collection file of format 1 is read, and written again as it was', async () => {
  const text = readFileSync(
    new URL('../stored/collections/format-1.json', import.meta.url),
    'utf8',
  );
  expect(collectionText((await read(text)).toys)).toBe(text);
});

describe('merging', () => {
  const { toys } = mergeToys(
    [],
    [{ name: 'Dino-Rex', kind: 'giant', luck: 5 }, ...named('Newt', 'Newt')],
  );

  test('gives a second copy its own id', () => {
    expect(toys.map((toy) => toy.id)).toEqual(['dino-rex', 'newt', 'newt-2']);
  });

  test('updates by name, keeps what the file lacks, and doubles nothing', () => {
    const merged = mergeToys(toys, [
      { name: 'dino rex', attack: 9 },
      ...named('Newt', 'Newt', 'Toad'),
    ]);
    expect(merged).toMatchObject({ added: 1, updated: 1, unchanged: 2 });
    expect(merged.toys[0]).toEqual({ ...toys[0], attack: 9 });
  });

  test('prefers an exact name to a near one', () => {
    const both = mergeToys([], named('Rex', 'Rex!')).toys;
    expect(mergeToys(both, [{ name: 'Rex!', luck: 1 }]).toys.map((toy) => toy.luck)).toEqual([
      undefined,
      1,
    ]);
  });

  test('lets real stats replace made-up ones, and never the other way', () => {
    const [real, madeUp] = [
      { name: 'Newt', ...stats(70) },
      { name: 'Newt', ...stats(60), madeUp: true },
    ];
    const after = (first: typeof real, next: { name: string }) =>
      mergeToys(mergeToys([], [first]).toys, [next]).toys;
    expect(after(madeUp, real)).toEqual(mergeToys([], [real]).toys);
    expect(after(real, madeUp)).toEqual(mergeToys([], [real]).toys);
    expect(after(madeUp, { name: 'Newt', luck: 1 } as typeof real)).toMatchObject([
      { luck: 1, madeUp: true },
    ]);
  });
});

test('the Skylanders list has 80 characters, 24 items and only confirmed figures', () => {
  const toys = SKYLANDERS.flatMap((series) => series.toys);
  expect([toys.length, toys.filter((toy) => toy.effect).length]).toEqual([104, 24]);
  expect(toys.filter(hasStats).map((toy) => toy.name)).toEqual(['Bash', 'Spyro']);
  expect(toys.filter(hasRanks).map((toy) => toy.name)).toEqual(['Sunburn']);
  expect(mergeToys(STARTER_TOYS, toys).added).toBe(104);
});

describe('rolled stats', () => {
  test('add up to 240, stay from 20 to 100, and are marked', () => {
    for (let roll = 0; roll < 200; roll++) {
      const { madeUp, ...rolled } = withRolledStats<Partial<Toy>>({}, random);
      const figures = Object.values(rolled) as number[];
      expect([madeUp, figures.reduce((sum, figure) => sum + figure)]).toEqual([true, 240]);
      expect(figures.filter((figure) => figure < 20 || figure > 100)).toEqual([]);
    }
  });

  test('leave real figures and items alone', () => {
    expect(withRolledStats({ luck: 7 }, random)).toMatchObject({ luck: 7, madeUp: true });
    expect(withRolledStats(stats(7), random)).toEqual(stats(7));
    expect(withRolledStats({ kind: 'item' }, random)).toEqual({ kind: 'item' });
  });
});

describe('a much stronger pool', () => {
  const pools = [{ a: stats(60) }, { b: stats(100), c: stats(200), d: { kind: 'item' as const } }];

  test('is noticed, and a slightly stronger one is not', () => {
    expect(findMismatch(pools, 'stats')).toEqual({ strongest: 1, weakest: 0, ratio: 2.5 });
    expect(findMismatch([{ a: stats(60) }, { b: stats(70) }, {}], 'stats')).toBeUndefined();
  });

  test('is scaled down, and marked as made up', () => {
    expect(evenedOut(pools, 'stats')).toEqual([
      pools[0],
      { b: { ...stats(40), madeUp: true }, c: { ...stats(80), madeUp: true }, d: { kind: 'item' } },
    ]);
  });

  test('is judged by its ranks in a game of ranks', () => {
    const ranked = [{ a: stats(40) }, { b: { ...stats(40), ...ranks(8) } }];
    expect(findMismatch(ranked, 'stats')).toBeUndefined();
    expect(evenedOut(ranked, 'ranks')[1]).toEqual({
      b: { ...stats(40), ...ranks(4), madeUp: true },
    });
  });
});

describe('seating', () => {
  const [challenge, triad, carpet] = [findGame('challenge'), findGame('triad'), findGame('carpet')];

  test('each game says which toys it can use', () => {
    const toys = [{ name: 'bare' }, { name: 'stats', ...stats(5) }, { name: 'ranks', ...ranks(5) }];
    const fit = [challenge, triad, carpet].map((game) =>
      playableIn(game, toys).map((toy) => toy.name),
    );
    expect(fit).toEqual([['stats'], ['stats', 'ranks'], ['bare', 'stats', 'ranks']]);
    expect([challenge, triad].map(measureOf)).toEqual(['stats', 'ranks']);
  });

  test('a collection too large for a pool lends 200 toys', () => {
    const { toys } = mergeToys([], named(...Array(300).fill('Newt')));
    expect(Object.keys(drawPool(toys, random))).toHaveLength(200);
    expect(drawPool(STARTER_TOYS, random)).toEqual(poolOf(STARTER_TOYS));
  });

  test('a team follows the rules in play, and gives each rank its kind', () => {
    const rules = resolveRules(carpet, undefined, { bossCount: 2 });
    const team = drawTeam(carpet, rules, STARTER_CHARACTERS, random);
    const kinds = ['boss', 'boss2', 'general1', 'normal4'].map((figure) => team[figure]?.toy.kind);
    expect(kinds).toEqual(['giant', 'giant', 'swapper', 'character']);
  });

  test.each(GAMES.filter(toySettingOf))('$name starts with what a collection gives', (game) => {
    const { toys } = mergeToys([], Array(6).fill({ name: 'Newt', ...stats(50) }));
    const rules = resolveRules(game, undefined, {});
    const seat =
      toySettingOf(game) === 'pool'
        ? { pool: drawPool(toys, random) }
        : { figures: drawTeam(game, rules, toys, random) };
    expect(JSON.stringify(startGame(game, { seats: [seat, seat] }).record().seats)).toContain(
      'newt-6',
    );
  });
});
