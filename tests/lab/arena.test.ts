import { expect, test } from 'vitest';
import { defineGame } from '../../src/kit/index.ts';
import { playArena, runArenaBatch } from '../../src/lab/arena.ts';
import { trialWith } from '../../src/lab/experiment.ts';
import { Scoreboard } from '../../src/lab/standings.ts';
import { wilson } from '../../src/lab/statistics.ts';

/** The first seat either takes the win, or leaves it to a die. */
const gameFor = (seats) =>
  defineGame({
    id: 'grab',
    name: 'Grab',
    goal: 'Grab it.',
    seats,
    endings: { won: 'It was grabbed.' },
    moves: (move) => ({
      grab: move.does('Win.', (game) => game.win(0, 'won')),
      share: move.does('Let a die decide.', (game) => game.win(game.rollDie() % seats, 'won')),
      yield: move.does('Let the next seat win.', (game) => game.win(1, 'won')),
    }),
  });

/** Each bot is named after the one move that it plays. */
function arenaOf(bots, games, { seats = 2, workers = 1 } = {}) {
  const game = gameFor(seats);
  const always = (verb) => () => (view, random) => game.parseMove(game.deal(view, random), [verb]);
  const botFiles = new Map(bots.map((bot) => [bot, always(bot)]));
  const table = trialWith({ game, bots: ['random'], games, seed: '1' }, [{ label: '', rules: {} }]);
  const runner = { workers, run: async (batch) => runArenaBatch(game, batch, botFiles) };
  return playArena({ ...table, bots }, games, { runner });
}

test('every pair meets in both seats, and the bots stay in the order given', async () => {
  const { bots, pairs } = await arenaOf(['yield', 'grab', 'grab'], 10);
  expect(pairs.map((pair) => [...pair.bots, pair.games, pair.score])).toEqual([
    ['yield', 'grab', 10, 0],
    ['yield', 'grab (2)', 10, 0],
    ['grab', 'grab (2)', 10, 0.5],
  ]);
  expect(bots.map(({ name, score }) => [name, score])).toEqual([
    ['yield', 0],
    ['grab', 0.75],
    ['grab (2)', 0.75],
  ]);
});

test.each([2, 3])('like bots share the same luck exactly, at a table of %i', async (seats) => {
  const { pairs } = await arenaOf(['share', 'share'], 50, { seats });
  expect(pairs[0].score).toBe(0.5);
});

test('an odd number of games is played exactly, the last deal once', async () => {
  const { pairs } = await arenaOf(['grab', 'grab'], 5);
  expect(pairs[0]).toMatchObject({ games: 5, score: 3 / 5 });
});

test('the standings do not depend on how the games are shared out', async () => {
  const bots = ['share', 'grab', 'yield'];
  expect(await arenaOf(bots, 41, { workers: 7 })).toEqual(await arenaOf(bots, 41));
});

test('two games of a deal that always go the same way count as about one', () => {
  const scoreboard = new Scoreboard(['a', 'b']);
  for (let game = 0; game < 400; game++) scoreboard.add(Math.floor(game / 2) % 2);
  const { interval } = scoreboard.finish().pairs[0];
  expect(interval[0]).toBeCloseTo(wilson(0.5, 200)[0], 3);
});

test('a run that is cut short gives every pair as many games', () => {
  const scoreboard = new Scoreboard(['a', 'b', 'c']);
  for (let game = 0; game < 11; game++) scoreboard.add(1);
  expect(scoreboard.finish().pairs.map(({ games }) => games)).toEqual([3, 3, 3]);
});
