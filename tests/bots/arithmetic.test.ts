import { expect, test } from 'vitest';
import { exp, log } from '../../src/bots/arithmetic.ts';

test("exp and log agree with the engine's own to 12 digits", () => {
  for (let x = -600; x < 600; x += 0.37) {
    expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 12);
    expect(log(Math.exp(x / 10))).toBeCloseTo(x / 10, 12);
  }
});

test('they are exact at their fixed points and their ends', () => {
  expect([0, -Infinity, Infinity, NaN].map(exp)).toEqual([1, 0, Infinity, NaN]);
  expect([1, 0, Infinity, -1, NaN].map(log)).toEqual([0, -Infinity, Infinity, NaN, NaN]);
});
