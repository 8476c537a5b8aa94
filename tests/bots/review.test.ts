import { describe, expect, test } from 'vitest';
import wobble from '../../examples/wobble.ts';
import { hintsFor } from '../../src/bots/hints.ts';
import { playbookOf } from '../../src/bots/playbooks.ts';
import { reviewGame, reviewOnWorkers, runJob } from '../../src/bots/review/index.ts';
import { smooth } from '../../src/bots/review/smoother.ts';
import { createRandom } from '../../src/engine/random.ts';
import { scoreOf } from '../../src/engine/results.ts';
import { startGame } from '../../src/engine/start.ts';
import { GAMES, openRecord } from '../../src/games/catalogue.ts';
import { createMatch } from '../../src/index.ts';
import { pairs, sticks } from '../kit/small-games.ts';
import { playToEnd, sampleGames, seatsOf } from '../support/play.ts';
import { THROWN_AWAY, thrownAway } from './thrown-away.ts';

const QUICK = { effort: 0.02 };

const viaJson = (data) => JSON.parse(JSON.stringify(data));

test('passing up a win is a costly choice, and taking one is not', () => {
  const { costlyChoices, seats, turningPoints } = reviewGame(openRecord(THROWN_AWAY), QUICK);
  expect(costlyChoices).toMatchObject([
    { seq: 1, seat: 0, move: 'end', better: { move: 'attack', chance: 1 } },
  ]);
  expect(seats[0].givenAway).toBeGreaterThan(0.8);
  expect(seats[1]).toMatchObject({ choices: 1, costlyChoices: 0, givenAway: 0 });
  expect(turningPoints[0]).toMatchObject({ seq: 1, seat: 1, cause: 'play', kind: 'mistake' });
});

test('a game that cannot be solved is exact only at its result, however sure its last moves', () => {
  expect(reviewGame(openRecord(THROWN_AWAY), QUICK).exact).toEqual([false, false, true]);
});

test("a choice is judged the same, whatever was in the rival's hand", () => {
  const [one, other] = [['8D'], ['KS']].map((hand) =>
    reviewGame(openRecord(thrownAway(hand)), QUICK),
  );
  expect(one.costlyChoices).toEqual(other.costlyChoices);
});

test('a coin that decides the game is luck, and what one side gains the other loses', () => {
  const luckWith = (side) => {
    const confused = {
      cards: ['AH'],
      energy: ['2H', '3H', '4H', '5H'],
      damage: 50,
      status: ['confused'],
    };
    const [ana, bo] = THROWN_AWAY.position.seats;
    const position = { seats: [{ prizes: ana.prizes, active: confused }, bo] };
    const match = createMatch({ game: 'colosseum', position, seed: 1 });
    match.play('attack', [side]);
    if (!match.result) match.play('attack');
    return reviewGame(openRecord(match.record()), QUICK).seats.map(({ luck }) => luck);
  };
  const [heads, tails] = [luckWith('heads'), luckWith('tails')];
  expect(heads[0]).toBeGreaterThan(0.3);
  expect(tails[0]).toBeLessThan(-0.3);
  expect(heads[0] + heads[1]).toBeCloseTo(0);
});

test('an unfinished game is not reviewed', () => {
  const unfinished = openRecord(createMatch({ game: 'triad' }).record());
  expect(() => reviewGame(unfinished)).toThrow(/not finished/);
});

test('hints put a winning move first, with a reason', () => {
  const referee = openRecord(THROWN_AWAY);
  const [best, ...rest] = hintsFor(referee.game, referee.view(0, 0), referee.names);
  expect(best).toEqual({ move: 'attack', chance: 1, reason: expect.stringMatching(/\w.*\.$/) });
  expect(rest.map(({ move }) => move)).toEqual(['end']);
});

test('a small game with no luck and no secrets is solved', () => {
  const referee = startGame(sticks, { position: { sticks: 9, seats: [{}, {}] } });
  for (const move of ['take 1', 'take 1', 'take 1', 'take 2', 'take 1', 'take 3']) {
    referee.play(move);
  }
  const { chances, exact, turningPoints } = reviewGame(referee, QUICK);
  // Whoever faces a multiple of four is lost.
  expect(chances.map(([first]) => first)).toEqual([1, 1, 1, 0, 0, 0, 0]);
  expect(exact).not.toContain(false);
  expect(turningPoints).toMatchObject([{ seq: 3, mover: 0, kind: 'mistake', exact: true }]);
});

test.each([wobble, pairs])('$name is not solved, having luck or hidden cards', (game) => {
  const { state } = startGame(game, { seed: 1 }).moment();
  expect(playbookOf(game).solve(state)).toBeNull();
});

test('workers give the same review in whatever order they finish, and progress only rises', async () => {
  const referee = playToEnd(startGame(wobble, { rules: { target: 15 }, seed: 1 }), 'wobble');
  const effort = 0.02;
  const waiting = [];
  const lastFirst = (job) =>
    new Promise((resolve) => {
      waiting.push(() => resolve(viaJson(runJob(referee, viaJson(job)))));
      queueMicrotask(() => waiting.pop()());
    });
  const shares = [];
  const onProgress = (share) => shares.push(share);

  const review = await reviewOnWorkers(referee, lastFirst, { effort, onProgress });
  expect(review).toEqual(reviewGame(referee, { effort }));
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBe(1);
});

describe('smoothing a few playouts from each position', () => {
  const lineFrom = (guesses, truths, seed = 0) => {
    const random = createRandom(seed, 'smoothing');
    const scoresAt = (at) => Array.from({ length: 20 }, () => +(random.fraction() < truths[at]));
    return smooth(guesses.map((guess, at) => ({ guess, scores: scoresAt(at) })));
  };
  const level = (chance) => Array(40).fill(chance);
  const stepsOf = (line) => line.slice(1).map((chance, at) => chance - line[at]);

  test('mends a guess that is far off, and makes no turning point of their noise', () => {
    const lines = Array.from({ length: 10 }, (_, seed) => lineFrom(level(0.1), level(0.7), seed));
    const errors = lines.flat().map((chance) => Math.abs(chance - 0.7));
    // Twenty playouts alone are off by 8 points.
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.03);
    expect(Math.max(...lines.flatMap(stepsOf).map(Math.abs))).toBeLessThan(0.1);
  });

  test('keeps a true swing, and flattens a false one', () => {
    const swinging = [...level(0.3), ...level(0.8)];
    expect(stepsOf(lineFrom(swinging, swinging))[39]).toBeGreaterThan(0.4);
    expect(stepsOf(lineFrom(swinging, [...level(0.5), ...level(0.5)]))[39]).toBeLessThan(0.1);
  });
});

describe.each(GAMES)('$id', (game) => {
  test('the chart has every move, and ends at the result', () => {
    for (const referee of sampleGames(game, 2, 6)) {
      const { chances } = reviewGame(referee, { effort: 0.002 });
      expect(chances).toHaveLength(referee.seq + 1);
      expect(chances.at(-1)).toEqual(seatsOf(referee).map((seat) => scoreOf(referee.result, seat)));
      for (const chance of chances.flat()) expect(Math.abs(chance - 0.5)).toBeLessThanOrEqual(0.5);
    }
  });
});
