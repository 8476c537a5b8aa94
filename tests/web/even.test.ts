import { expect, test } from 'vitest';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { createMatch } from '../../src/index.ts';
import type { StepsEffect } from '../../src/lab/even/burden.ts';
import { gapFrom, standIns } from '../../src/web/even/gap.ts';
import { nudgeFor } from '../../src/web/even/nudge.ts';
import { gamesTogether } from '../../src/web/history/together.ts';
import { listGames } from '../../src/web/storage/saved-games.ts';

const game = findGame('triad');
const [ANA, DAD] = [{ name: 'Ana' }, { name: 'Dad' }];
const EASY = { name: 'Sprocket', bot: 'easy' } as const;
const HARD = { name: 'Cog', bot: 'hard' } as const;
const { rules } = createMatch({ game: 'triad' }).view(null);

/** Each is its seats, the seat that won, and anything else about it. The latest is first. */
function pastOf(players, ...games: [object[], number, object?][]) {
  const saved = games.map(([seats, winner, notes], age) => {
    const result = { winners: [winner], draw: false, reason: 'resigned' };
    const record = { ...createMatch({ game: 'triad', seats }).record(), result };
    return [`${age}`, { format: 1, playedAt: 100 - age, record, ...notes }] as const;
  });
  return gamesTogether(game, players, listGames(GAMES, new Map(saved as never)));
}

function nudgeAfter(winners: number[], seats = [{}, {}], effect: StepsEffect = 'help') {
  const players = [ANA, DAD];
  const past = pastOf(players, ...winners.map((winner): [object[], number] => [players, winner]));
  return nudgeFor({ game, rules, players, seats }, past, effect);
}

test('games together are those of the same people in any seats, with their head starts', () => {
  const past = pastOf(
    [ANA, DAD],
    [[{ name: 'dad' }, { name: 'ANA', stars: 4 }], 0],
    [[ANA, { name: 'Mum' }], 0],
    [[ANA, { ...DAD, bot: 'easy' }], 0],
    [[ANA, DAD], 0, { triedFrom: 3 }],
    [[ANA, DAD], 0, { watched: true }],
  );
  expect(past).toMatchObject([{ players: [1, 0], seats: [{}, { stars: 4 }] }]);
});

test('a bot is known by its level, whatever its name', () => {
  const renamed = { ...EASY, name: 'Easy Sprocket' };
  expect(pastOf([ANA, EASY], [[ANA, renamed], 0], [[ANA, HARD], 1])).toHaveLength(1);
});

test('a nudge takes three wins in a row', () => {
  expect(nudgeAfter([1, 1])).toBeNull();
  expect(nudgeAfter([1, 1, 0, 1])).toBeNull();
  expect(nudgeAfter([1, 1, 1, 0])).toEqual({
    text: expect.stringMatching(/^Dad won the last 3 games.* Ana gets /),
    seats: [{ stars: 1 }, {}],
  });
});

test('it is a step more for the loser, or a step less for a winner who has help', () => {
  expect(nudgeAfter([1, 1, 1], [{ stars: 5 }, {}])?.seats).toEqual([{ stars: 6 }, {}]);
  expect(nudgeAfter([0, 0, 0], [{ stars: 5 }, {}])?.seats).toEqual([{ stars: 4 }, {}]);
  expect(nudgeAfter([0, 0, 0], [{ stars: 1 }, {}])?.seats).toEqual([{}, {}]);
  const top = game.headStarts!(rules, {}).at(-1)!.settings;
  expect(nudgeAfter([1, 1, 1], [top, {}])).toBeNull();
});

test('each further win in a row makes it a step bigger, as far as the ladder goes', () => {
  expect(nudgeAfter([1, 1, 1, 1], [{ stars: 1 }, {}])?.seats).toEqual([{ stars: 3 }, {}]);
  expect(nudgeAfter([1, 1, 1, 1, 1], [{ stars: 3 }, {}])?.seats).toEqual([{ stars: 6 }, {}]);
  expect(nudgeAfter([0, 0, 0, 0, 0], [{ stars: 5 }, {}])?.seats).toEqual([{ stars: 2 }, {}]);
  expect(nudgeAfter([0, 0, 0, 0, 0], [{ stars: 2 }, {}])?.seats).toEqual([{}, {}]);
  const [nearly, top] = game.headStarts!(rules, {})
    .slice(-2)
    .map(({ settings }) => settings);
  expect(nudgeAfter([1, 1, 1, 1, 1], [nearly, {}])?.seats).toEqual([top, {}]);
});

test('where stars are a burden, the loser sheds them, or else the winner takes one', () => {
  expect(nudgeAfter([1, 1, 1], [{}, {}], 'burden')).toEqual({
    text: expect.stringMatching(/^Dad won the last 3 games.* a burden.* Dad gets /),
    seats: [{}, { stars: 1 }],
  });
  expect(nudgeAfter([1, 1, 1], [{}, { stars: 5 }], 'burden')?.seats).toEqual([{}, { stars: 6 }]);
  expect(nudgeAfter([1, 1, 1], [{ stars: 5 }, {}], 'burden')?.seats).toEqual([{ stars: 4 }, {}]);
});

test('where it is unclear what stars do, there is no nudge', () => {
  expect(nudgeAfter([1, 1, 1], [{}, {}], 'unclear')).toBeNull();
});

test('people are compared with the best bot, and bots keep their levels among themselves', () => {
  const players = [ANA, EASY, HARD];
  const gap = gapFrom(players, [-1, 3, 0.5]);
  expect(gap.best).toBe(2);
  expect(standIns(players, gap)).toEqual({ bots: ['hard', 'easy', 'hard'], edges: [-1.5, -0, -0] });
  expect(gapFrom([ANA, DAD], [0.05, -0.05]).best).toBeNull();
});
