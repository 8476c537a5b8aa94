import { expect, test } from 'vitest';
import { fitLogistic } from '../../src/bots/fitting/logistic.ts';
import { houseRules, openingOf } from '../../src/bots/fitting/tables.ts';
import { tuneByPlay } from '../../src/bots/fitting/tuning.ts';
import { createRandom } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/catalogue.ts';

const logistic = (logOdds) => 1 / (1 + Math.exp(-logOdds));

test('regression finds the weights that made the scores, whatever their scales', () => {
  const random = createRandom(1, 'examples');
  const examples = Array.from({ length: 200 }, () => {
    const features = { bias: 1, small: random.fraction(), big: 100 * random.fraction(), none: 0 };
    return { features, score: logistic(0.5 + 2 * features.small - 0.03 * features.big) };
  });
  expect(fitLogistic(examples, 1e-9)).toEqual({
    bias: expect.closeTo(0.5, 3),
    small: expect.closeTo(2, 3),
    big: expect.closeTo(-0.03, 5),
    none: 0,
  });
});

test('tuning moves a weight to where it wins most, and leaves the others alone', () => {
  const strength = ({ daring }) => -((daring - 3) ** 2);
  const tuned = tuneByPlay({
    start: { daring: 0, care: 7 },
    spread: { daring: 1 },
    games: 1000,
    seed: 'one',
    duel: (one, other) => logistic(strength(one) - strength(other)),
  });
  expect(tuned).toEqual({ daring: expect.closeTo(3, 1), care: 7 });
});

test.each(GAMES)('the house rules made up for fitting $name vary, and can be played', (game) => {
  const random = createRandom(1, 'rules');
  const openings = Array.from({ length: 12 }, () => openingOf(game, houseRules(game, random), '1'));
  const rules = openings.map((state) => JSON.stringify(game.view(state, null).rules));
  expect(new Set(rules).size).toBeGreaterThan(game.presets.length);
});
