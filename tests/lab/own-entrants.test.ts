import { expect, test } from 'vitest';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { STARTER_HEROES } from '../../src/games/sky-ace/rules/starter-heroes.ts';
import { commandOf } from '../../src/lab/index.ts';
import { poolOfRanks, run } from './support.ts';

const { attacks, defences } = STARTER_HEROES[0];
const TANK = { name: 'Tank', attacks, defences, life: 8 };
const WISP = { name: 'Wisp', attacks, defences, life: 1 };
const HEROES = { kind: 'rank', game: 'sky-ace', subject: 'heroes' } as const;

test('two cards of your own are ranked among the starters, and their places come first', async () => {
  const pool = poolOfRanks({ giant: 10, flea: 1 });
  const seats = [{ pool }, { pool }];
  const found = await run({ kind: 'rank', seats, withStarters: true, games: 2000 });
  const all = STARTER_CHARACTERS.length + 2;
  expect(found.ranking).toHaveLength(all);
  expect([found.ranking[0].name, found.ranking.at(-1)!.name]).toEqual([
    'giant (yours)',
    'flea (yours)',
  ]);
  expect(found.sentences[0]).toMatch(`Among all ${all}, your giant is number 1 (`);
});

test('your own heroes are ranked alone, or among the starters', async () => {
  const alone = await run({ ...HEROES, among: [TANK, WISP], games: 30 });
  expect(alone.ranking.map(({ name }) => name)).toEqual(['Tank', 'Wisp']);
  const { trial } = await run({ ...HEROES, among: [TANK], withStarters: true, games: 1 });
  expect(trial.among).toHaveLength(STARTER_HEROES.length + 1);
});

test('each of your toys leads a side of Carpet Battle', async () => {
  const among = [{ name: 'Rex', weapon: 'gun' }, { name: 'Sock' }];
  const terms = { game: 'carpet', subject: 'toys', rules: { turnLimit: 2 }, games: 3 };
  const { ranking } = await run({ kind: 'rank', ...terms, among });
  expect(ranking.map(({ name, games }) => `${name} ${games}`).sort()).toEqual(['Rex 3', 'Sock 3']);
});

test('the command that repeats a ranking names your own', () => {
  const terms = { ...HEROES, game: findGame('sky-ace'), bots: ['normal'], games: 5, seed: '1' };
  expect(commandOf({ ...terms, among: ['slaymaster', { name: 'A' }], withStarters: true })).toBe(
    `homebrawl rank sky-ace heroes --among slaymaster --among '{"name":"A"}' --with-starters --games 5 --seed 1`,
  );
});

test.each([
  [{ ...HEROES, among: [TANK] }, /at least two/],
  [{ ...HEROES, among: ['slaymaster', 'slaymaster'] }, /twice/],
  [{ ...HEROES, among: [TANK, { name: 'Nobody' }] }, /entrant 2/],
  [{ ...HEROES, withStarters: true }, /no toys or heroes of your own/],
  [{ kind: 'rank', among: [TANK] }, /Give the seats a collection/],
])('a ranking that would mean nothing is refused (%#)', async (experiment, cause) => {
  await expect(run(experiment)).rejects.toThrow(cause);
});
