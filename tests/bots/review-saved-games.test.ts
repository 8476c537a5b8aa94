// Games whose reviews once contradicted themselves.

import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { playbookOf } from '../../src/bots/playbooks.ts';
import { reviewGame } from '../../src/bots/review/index.ts';
import { playOut } from '../../src/bots/self-play.ts';
import { scoreOf } from '../../src/engine/results.ts';
import { openRecord } from '../../src/games/catalogue.ts';

const EFFORTS = {
  'challenge-review': 0.05,
  'challenge-lopsided-deal': 0.03,
  'triad-review': 0.01,
  'sky-ace-review': 0.15,
  'colosseum-resigned': 0.1,
};
const saved = {};

beforeAll(() => {
  for (const [name, effort] of Object.entries(EFFORTS)) {
    const file = new URL(`saved-games/${name}.json`, import.meta.url);
    const referee = openRecord(JSON.parse(readFileSync(file, 'utf8')));
    saved[name] = { referee, ...reviewGame(referee, { effort }) };
  }
});

/** What the first seat scores between `normal` bots. */
function playedOut({ game, terms }, state) {
  const levels = terms.seats.map(() => 'normal');
  const scores = Array.from({ length: 100 }, (_, seed) => {
    const playout = game.clone(state);
    playOut(playbookOf(game), playout, { levels, seed });
    return scoreOf(game.result(playout), 0);
  });
  return scores.reduce((sum, score) => sum + score) / scores.length;
}

test.each([13, 24, 31])('Challenge after move %i is charted as it plays out', (seq) => {
  const { referee, chances } = saved['challenge-review'];
  const score = playedOut(referee, referee.moment(seq).state);
  expect(Math.abs(chances[seq][0] - score)).toBeLessThan(0.1);
});

test('toys that gave a player little chance show from the start, and the loss is not laid on them', () => {
  const { beforeDeal, seats, turningPoints } = saved['challenge-lopsided-deal'];
  expect(beforeDeal[0]).toBeLessThan(0.15);
  expect(seats[0].givenAway).toBeLessThan(0.15);
  expect(turningPoints.filter(({ mover, kind }) => mover === 0 && kind === 'mistake')).toEqual([]);
});

test('a forced draw in Triad is charted as one, and the move that lost is a turning point', () => {
  const { chances, exact, turningPoints } = saved['triad-review'];
  expect(exact).not.toContain(false);
  expect(chances[4]).toEqual([0.5, 0.5]);
  expect(turningPoints.at(-1)).toMatchObject({
    seq: 5,
    mover: 0,
    kind: 'mistake',
    before: 0.5,
    after: 1,
  });
});

test('a discard in Sky Ace, with the draw after it, is no swing by play', () => {
  const { chances, turningPoints } = saved['sky-ace-review'];
  for (const seq of [10, 27, 31]) {
    expect(turningPoints.find((point) => point.seq === seq)?.cause).not.toBe('play');
  }
  // The second seat pays for a wound here, and was said to gain 23 points by it.
  expect(chances[10][1] - chances[9][1]).toBeLessThan(0.15);
});

test('resigning is no turning point, and the chances that were given up are kept', () => {
  const { referee, chances, whenStopped, turningPoints } = saved['colosseum-resigned'];
  expect(chances.at(-1)).toEqual([0, 1]);
  expect(Math.abs(whenStopped[0] - playedOut(referee, referee.moment().state))).toBeLessThan(0.2);
  expect(turningPoints.map(({ seq }) => seq)).not.toContain(referee.seq);
});

describe.each(Object.keys(EFFORTS))('%s', (name) => {
  test('tells one story', () => {
    const { chances, turningPoints, costlyChoices } = saved[name];
    for (const { seq, seat, before, after } of turningPoints) {
      expect([before, after]).toEqual([chances[seq - 1][seat], chances[seq][seat]]);
    }
    for (const { seq } of turningPoints.filter(({ kind }) => kind === 'mistake')) {
      expect(costlyChoices.map((choice) => choice.seq)).toContain(seq);
    }
    for (const { seq, seat, chance, better, charted, hidden } of costlyChoices) {
      expect(charted).toMatchObject({ before: chances[seq - 1][seat], after: chances[seq][seat] });
      if (hidden !== null) continue;
      expect(chance).toBe(charted.chosen);
      expect(better.chance).toBeGreaterThan(charted.before - 0.001);
    }
    expect(chances.map((bySeat) => bySeat.reduce((sum, chance) => sum + chance))).toEqual(
      chances.map(() => expect.closeTo(1)),
    );
  });
});
