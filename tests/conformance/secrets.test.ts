import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/engine/random.ts';
import { sampleGames, seatsOf, seqsOf, someQuestions } from '../support/play.ts';
import { comparisons, secretsOf } from './twins.ts';
import { TESTED_GAMES } from './games.ts';

function* twinComparisons(samples) {
  const random = createRandom('twins', 'secrets');
  for (const referee of samples) {
    const secrets = random.shuffle(secretsOf(referee));
    const draws = secrets.filter((secret) => secret.index !== undefined);
    const moves = secrets.filter((secret) => secret.index === undefined);
    for (const secret of [...draws.slice(0, 4), ...moves.slice(0, 4)]) {
      yield* comparisons(referee, secret, random);
    }
  }
}

function leaksSomewhere(game) {
  for (const { original, twin } of twinComparisons(sampleGames(game, 12, 8))) {
    if (!isDeepStrictEqual(original, twin)) return true;
  }
  return false;
}

const sampled = TESTED_GAMES.map((game) => {
  const samples = sampleGames(game, 12, 12);
  const hasSecrets = samples.some((referee) => secretsOf(referee).length > 0);
  return { id: game.id, game, samples, hasSecrets };
});

describe.each(sampled.filter(({ hasSecrets }) => hasSecrets))('$id', ({ game, samples }) => {
  test('games that differ in one secret give other seats the same view, log and bot move', () => {
    let compared = 0;
    for (const { where, original, twin } of twinComparisons(samples)) {
      expect(twin, where).toEqual(original);
      compared++;
    }
    expect(compared).toBeGreaterThan(30);
  });

  test('a leak planted in the view is caught', () => {
    const view = (state, seat) => ({ ...game.view(state, seat), leak: game.toPosition(state) });
    expect(leaksSomewhere({ ...game, view })).toBe(true);
  });

  test('a leak planted in the events is caught', () => {
    const apply = (state, move, chance, story) => {
      game.apply(state, move, chance, story);
      story?.tell({ type: 'leak', position: game.toPosition(state) });
    };
    const describe = (event, names) => (event.type === 'leak' ? null : game.describe(event, names));
    const reveals = (event) => event.type !== 'leak' && game.reveals(event);
    expect(leaksSomewhere({ ...game, apply, describe, reveals })).toBe(true);
  });

  test('guesses at what a seat cannot see vary from deal to deal', () => {
    const random = createRandom(game.id, 'deals');
    const variety = samples.flatMap((referee) =>
      someQuestions(referee, 4, random).map((seq) => {
        const deal = () => JSON.stringify(game.toPosition(game.deal(referee.view(0, seq), random)));
        return new Set(Array.from({ length: 6 }, deal)).size;
      }),
    );
    expect(Math.max(...variety)).toBeGreaterThanOrEqual(5);
  });
});

describe.each(sampled.filter(({ hasSecrets }) => !hasSecrets))('$id', ({ samples }) => {
  test('with no secret draw or move, everybody sees what a spectator sees', () => {
    for (const referee of samples) {
      for (const seat of seatsOf(referee)) {
        const seqs = seqsOf(referee).filter((seq) => seq % 10 === 0);
        const seen = seqs.map((seq) => ({ ...referee.view(seat, seq), seat: null }));
        expect(seen).toEqual(seqs.map((seq) => referee.view(null, seq)));
        expect(referee.log(seat)).toEqual(referee.log(null));
      }
    }
  });
});
