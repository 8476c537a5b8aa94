import { describe, expect, test } from 'vitest';
import type { Game } from '../../src/engine/game.ts';
import { createRandom } from '../../src/engine/random.ts';
import { win } from '../../src/engine/results.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { runBatch } from '../../src/lab/batch.ts';
import { effectOfHeadStarts, evenOut } from '../../src/lab/even/index.ts';
import { strengthsFrom, weighGames } from '../../src/lab/even/people.ts';
import { searchSteps } from '../../src/lab/even/search.ts';
import { verdictSentence } from '../../src/lab/even/sentences.ts';
import { headStartsAt, sideOf, teamsOf } from '../../src/lab/even/sides.ts';
import { poolOfRanks } from './support.ts';

const triad = findGame('triad');
const runnerFor = (game, workers = 1) => ({ workers, run: async (batch) => runBatch(game, batch) });

function even(
  { game = triad, ...question }: { game?: Game; [term: string]: unknown } = {},
  run = {},
) {
  const terms = { game, bots: ['easy', 'normal'], games: 300, seed: 'test', ...question };
  return evenOut(terms, { runner: runnerFor(game), ...run });
}

const helped = ({ headStarts }) => headStarts.map(Boolean);

describe('the search', () => {
  /** Sides whose true strengths are known, and rise by 0.2 a step. Gives their true chances. */
  async function chancesFound(strengths: number[], seed: number) {
    const random = createRandom(seed, 'sides');
    const chancesAt = (steps) => {
      const odds = strengths.map((strength, side) => Math.exp(strength + 0.2 * steps[side]));
      return odds.map((own) => own / odds.reduce((sum, each) => sum + each));
    };
    let played = 0;
    const prober = {
      gamesUntil: (share) => Math.floor(2000 * share - played),
      async play(steps, games) {
        played += games;
        const [chances, wins] = [chancesAt(steps), steps.map(() => 0)];
        for (let game = 0; game < games; game++) {
          let luck = random.fraction();
          wins[chances.findIndex((chance) => (luck -= chance) < 0)]++;
        }
        return { steps, games, wins };
      },
    };
    const hunches = strengths.map(() => ({ strength: 0, top: 40 }));
    const edges = strengths.map(() => 0);
    const { steps } = await searchSteps({ hunches, edges, games: 2000 }, prober);
    expect(played).toBeLessThanOrEqual(2000);
    expect(Math.min(...steps)).toBe(0);
    return chancesAt(steps);
  }

  test.each([[[-5, 0]], [[0, -1.3]], [[-2, 0, -0.6]], [[0, -3, -1, -1]]])(
    'brings sides of strengths %j within 6 points of an even share',
    async (strengths) => {
      for (const seed of [1, 2, 3]) {
        for (const chance of await chancesFound(strengths, seed)) {
          expect(Math.abs(chance - 1 / strengths.length)).toBeLessThan(0.06);
        }
      }
    },
  );
});

test('the weaker bot gets a head start in either seat, and it is confirmed', async () => {
  const answer = await even();
  expect(answer).toMatchObject({ verdict: 'even', confirmed: true, games: 300, complete: true });
  expect(helped(answer)).toEqual([true, false]);
  expect(helped(await even({ bots: ['normal', 'easy'] }))).toEqual([false, true]);
});

test('an even pair gets none, and loses any that it had', async () => {
  const answer = await even({ bots: ['easy'], seats: [{ stars: 9 }, {}], games: 600 });
  expect(answer.seats).toEqual([{}, {}]);
  expect(verdictSentence(answer)).toMatch(/even already/);
});

test('of equal bots, the one with weaker toys is helped, and keeps its toys', async () => {
  const pool = poolOfRanks({ a: 3, b: 3, c: 4, d: 4, e: 4 });
  const answer = await even({ bots: ['easy'], seats: [{}, { pool }] });
  expect(answer.seats).toEqual([{}, { pool, stars: expect.any(Number) }]);
});

test('a player who is weaker than the bot that stands in for them is helped', async () => {
  const answer = await even({ bots: ['easy'], edges: [0, -1.5] });
  expect(helped(answer)).toEqual([false, true]);
  expect(Math.abs(answer.score - 0.5)).toBeLessThan(0.1);
});

test('a seed gives one answer for any number of workers, when work is what runs out', async () => {
  const question = { seconds: 0.1, games: 5000 };
  const answer = await even(question);
  expect(answer.played).toBeLessThan(1000);
  expect(await even(question, { runner: runnerFor(triad, 5) })).toEqual(answer);
});

test('it says when the ladder is too short, or the games too few', async () => {
  const headStarts = (rules, seat) => triad.headStarts!(rules, seat).slice(0, 2);
  const short = await even({ game: { ...triad, headStarts } });
  expect(short).toMatchObject({ verdict: 'short', seats: [{ stars: 2 }, {}] });
  expect(short.interval[1]).toBeLessThan(0.5);
  expect((await even({ games: 20 })).verdict).toBe('unsure');
});

test('when hurried it still confirms, and when stopped it gives the best that it tried', async () => {
  const endedEarly = (how: 'hurry' | 'signal') => {
    const stopper = new AbortController();
    const onProgress = (games) => games > 60 && stopper.abort();
    return even({}, { [how]: stopper.signal, onProgress });
  };
  expect(await endedEarly('hurry')).toMatchObject({ complete: false, confirmed: true });
  const stopped = await endedEarly('signal');
  expect(stopped).toMatchObject({ complete: false, confirmed: false, verdict: 'unsure' });
  expect(stopped.games).toBeGreaterThan(0);
});

test('quick bots rehearse for a slow one, so that few games still give a head start', async () => {
  const answer = await even({ bots: ['easy', 'hard'], seconds: 0.3 });
  expect(answer).toMatchObject({ verdict: 'unsure', games: 2 });
  expect(answer.seats[0]!.stars).toBeGreaterThan(8);
});

test('where the lower card wins, stars go to the stronger side', async () => {
  const answer = await even({ rules: { inventions: ['reverse'] }, games: 150 });
  expect(answer.burden).toBe(true);
  expect(helped(answer)).toEqual([false, true]);
  expect(Math.abs(answer.score - 0.5)).toBeLessThan(0.15);
});

test('bots tell whether head starts help, hold back or do neither', async () => {
  const effectOf = (game, rules) =>
    effectOfHeadStarts({ game, rules, seats: [{ stars: 3 }, {}] }, { runner: runnerFor(game) });
  expect(await effectOf(triad, { inventions: ['stubborn'] })).toBe('help');
  expect(await effectOf(triad, { inventions: ['reverse'] })).toBe('burden');
  const idle = { ...triad, headStarts: () => [{ settings: {}, words: 'nothing' }] };
  expect(await effectOf(idle, {})).toBe('unclear');
});

test('a team is one side, whose members are helped in turn', () => {
  const seats = [{ team: 1 }, {}, { team: 1 }];
  expect(teamsOf(findGame('sky-ace'), {}, seats)).toEqual([[0, 2], [1]]);
  const ladders = seats.map(() => ['one', 'two'].map((words) => ({ settings: {}, words })));
  const sides = [sideOf([2, 0], ladders), sideOf([1], ladders)];
  expect(headStartsAt(sides, [3, 0]).map((step) => step?.words)).toEqual(['one', undefined, 'two']);
});

describe('a game with no ladder', () => {
  const colosseum = findGame('colosseum');

  test('falls back on a number that helps by rising', async () => {
    const answer = await even({ game: { ...triad, headStarts: undefined } });
    expect(answer).toMatchObject({ verdict: 'even', seats: [{ stars: expect.any(Number) }, {}] });
  });

  test('or by falling', async () => {
    const seatOptions = { prizes: colosseum.seatOptions['prizes'] };
    const game = { ...colosseum, headStarts: undefined, seatOptions };
    const { seats } = await even({ game, seconds: 1 });
    expect(seats[0]!.prizes).toBeLessThan(4);
    expect(seats[1]).toEqual({});
  });

  test('and no numbers says so', async () => {
    const game = { ...triad, headStarts: undefined, seatOptions: {} };
    await expect(even({ game })).rejects.toThrow(/cannot be made even: it has no head starts/);
  });
});

describe('the gap between people', () => {
  const gapAfter = (winners: number[], chances = [0.5, 0.5]) => {
    const games = winners.map((seat) => ({ players: [0, 1], result: win([seat], ''), chances }));
    const [first, second] = strengthsFrom(games, 2);
    return first! - second!;
  };

  test('grows with the games that show it', () => {
    expect(gapAfter([])).toBe(0);
    expect(gapAfter([0])).toBeGreaterThan(0.3);
    expect(gapAfter([0])).toBeLessThan(0.8);
    expect(gapAfter(Array(8).fill(0))).toBeGreaterThan(1.5);
  });

  test('is wide when it took a head start to share the wins', () => {
    const shared = [0, 1, 1, 0, 0, 1, 1, 0];
    expect(Math.abs(gapAfter(shared))).toBeLessThan(0.1);
    expect(gapAfter(shared, [0.1, 0.9])).toBeGreaterThan(1.2);
  });

  test('rests on what each head start was worth to equal bots', async () => {
    const past = [{ rules: {}, seats: [{}, { stars: 15 }], players: [1, 0], result: win([0], '') }];
    const [weighed] = await weighGames(triad, past, { runner: runnerFor(triad) });
    expect(weighed!.chances[1]).toBeGreaterThan(0.7);
  });
});
