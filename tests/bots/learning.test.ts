import { expect, test } from 'vitest';
import { fitNetwork } from '../../src/bots/fitting/forecasts.ts';
import { learnByPractice } from '../../src/bots/fitting/practice.ts';
import { forecastBy } from '../../src/bots/network.ts';
import { createRandom } from '../../src/engine/random.ts';

test('practice favours the feature that wins, for either seat, and leaves the idle one', () => {
  const learnt = learnByPractice({
    games: 6000,
    seed: 'test',
    start: { pick: { good: 0, idle: 0 } },
    temperature: 1,
    play(pupil, seed) {
      const random = createRandom(seed, 'game');
      const seat = random.below(2);
      const options = [true, false].map((good) => ({ good, idle: random.below(2) }));
      pupil.expect(0.5);
      const { good } = pupil.choose(seat, options, (option) => pupil.weigh('pick', option));
      const wins = random.fraction() < (good ? 0.6 : 0.4);
      pupil.expect(Number(wins === (seat === 0)));
    },
  });
  expect(learnt.pick.good).toBeGreaterThan(2);
  expect(Math.abs(learnt.pick.idle)).toBeLessThan(learnt.pick.good / 4);
});

test('a network learns what no sum of features could: that only the middle size wins', () => {
  const network = fitNetwork({
    games: 20_000,
    seed: 'test',
    units: 6,
    play(seed, look) {
      const random = createRandom(seed, 'game');
      const [seat, size] = [random.below(2), 10 * random.below(3)];
      look(seat, { size }, { size: 7 });
      return Number((size === 10) === (seat === 0));
    },
  });
  const [small, middle, large] = [0, 10, 20].map((size) =>
    forecastBy(network, { size }, { size: 7 }),
  );
  expect(middle).toBeGreaterThan(0.85);
  expect(Math.max(small, large)).toBeLessThan(0.15);
});
