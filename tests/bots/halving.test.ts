import { expect, test } from 'vitest';
import { halvings, successiveHalving } from '../../src/bots/halving.ts';

/** The higher number is the better candidate. */
function contestOf(candidates: number[], terms = {}) {
  const rounds: number[][] = [];
  const ranked = successiveHalving(candidates, {
    play: (running) => void rounds.push([...running]),
    compare: (one, other) => other - one,
    ...terms,
  });
  return { rounds, ranked };
}

test('eight take three halvings, and nine take four', () => {
  expect([0.5, 1, 1.5, 2, 8, 9].map(halvings)).toEqual([0, 0, 1, 1, 3, 4]);
});

test('the worse half drops out after each round, and all are ranked', () => {
  expect(contestOf([3, 1, 5, 2, 4])).toEqual({
    rounds: [
      [3, 1, 5, 2, 4],
      [5, 4, 3],
      [5, 4],
    ],
    ranked: [5, 4, 3, 2, 1],
  });
});

test('a lone candidate is still tried, so that it has a rating', () => {
  expect(contestOf([7]).rounds).toEqual([[7]]);
});

test('of the candidates asked about, the best is tried to the end', () => {
  const { rounds } = contestOf([1, 2, 3, 4], { isAskedAbout: (candidate) => candidate <= 2 });
  expect(rounds.at(-1)).toEqual([4, 3, 2]);
});
