// Carpet Battle as a family plays it: random battlefields, three and four sides, and uneven teams.

import { describe, expect, test } from 'vitest';
import { bots } from '../../src/check/checks/bots.ts';
import { Examination } from '../../src/check/examination.ts';
import { checksOf } from '../../src/check/index.ts';
import { randomValue } from '../../src/check/random-terms.ts';
import { createRandom } from '../../src/engine/random.ts';
import { FURNITURE } from '../../src/games/carpet/rules/field/furniture.ts';
import { hexesOf, hexName } from '../../src/games/carpet/rules/hex.ts';
import { OWN_NUMBERS } from '../../src/games/carpet/rules/seats.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { hear, isAboutPlay } from './suite.ts';

/** Set HOMEBRAWL_SEED to try other battlefields. */
const SEED = process.env.HOMEBRAWL_SEED ?? 'family';
const FLOOR = { columns: 9, rows: 11 };
const SAMPLES = 12;
const carpet = findGame('carpet');

function randomBattlefield(sides, random) {
  const hex = () => hexName(random.pick(hexesOf(FLOOR)));
  const piece = () => `${random.pick(Object.keys(FURNITURE))} ${hex()} turn ${random.below(6)}`;
  const extras = [
    ...Array.from({ length: sides }, (_, seat) => `side ${seat + 1} ${hex()}`),
    `items ${hex()}`,
    `item portal ${hex()}`,
  ];
  return [
    `${FLOOR.columns}x${FLOOR.rows}`,
    `${sides} sides`,
    ...Array.from({ length: 3 + random.below(3) }, piece),
    ...extras.filter(() => random.below(2) === 0),
  ].join(', ');
}

function randomSide(random) {
  const numbers = Object.entries(OWN_NUMBERS)
    .filter(() => random.below(2) === 0)
    .map(([name, option]) => [name, randomValue(option, random)]);
  return {
    bossCount: 1,
    generalCount: random.below(2),
    normalCount: random.below(3),
    team: random.below(3) === 0 ? null : random.below(2),
    figures: { boss: Object.fromEntries(numbers) },
  };
}

/** The checks choose their own house rules, and try again after a refusal. */
function examineFamilies() {
  const examination = new Examination(carpet, { seed: SEED, isStrict: true, hear });
  const { inspection } = examination;
  const begin = inspection.begin.bind(inspection);
  const random = createRandom(SEED, 'families');
  inspection.begin = (request, options) => {
    const sides = 2 + createRandom(request.seed, 'sides').below(3);
    const rules = { ...request.rules, ...FLOOR, battlefield: randomBattlefield(sides, random) };
    const seats = Array.from({ length: sides }, () => randomSide(random));
    return begin({ ...request, rules, seats }, options);
  };
  return examination;
}

describe('carpet on random battlefields, with uneven sides', () => {
  const examination = examineFamilies();
  const checks = checksOf(carpet).filter((check) => isAboutPlay(check) && check.inspect);

  test.each(checks.map((check) => [check.claim, check]))('%s', (_, check) => {
    const samples = check === bots ? 3 : SAMPLES;
    expect(examination.run({ ...check, samples, explore: undefined })).toBeNull();
  });

  test('the samples have two, three and four sides, uneven teams, and furniture', () => {
    const games = Array.from({ length: SAMPLES }, (_, at) => examination.sample(at).referee);
    const views = games.map((referee) => referee.view(null));
    const teamSizes = (referee) =>
      referee.terms.seats.map((_, seat) => carpet.teamOf(referee.moment().state, seat).length);

    expect(new Set(views.map(({ seats }) => seats.length))).toEqual(new Set([2, 3, 4]));
    expect(games.some((referee) => new Set(teamSizes(referee)).size > 1)).toBe(true);
    expect(views.every(({ field }) => field.furniture.length >= 3)).toBe(true);
  });
});
