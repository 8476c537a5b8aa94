import { describe, expect, test } from 'vitest';
import { greatestEffect } from '../../src/check/checks/options.ts';
import { compareTwins, secrets } from '../../src/check/checks/secrets.ts';
import { Examination } from '../../src/check/examination.ts';
import { checksOf } from '../../src/check/index.ts';
import { secretsOf } from '../../src/check/secrets/secrets.ts';
import { createRandom } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { seatsOf, seqsOf, someQuestions, throughJson } from '../support/play.ts';

/** A card's code, a square's coordinates, a figure's id or a hex. */
const NOTATION = /\b(10|[2-9JQKA])[CDHS]\b|-?\d,-?\d|\b[a-z]+\d+\b/;
const SLIPS = /undefined|NaN|\[object|null/;
const HOUSE_STYLE = {
  log: /[.!]$/,
  prompt: /\w.*[.?!]$/,
  refusal: /\w.*[.?]$/,
  order: /^[A-Z].*[^.]$/,
  reason: /\w.*[.!]$/,
  rule: /./,
};

export function hear(saying, text) {
  const isPlain = !['log', 'prompt', 'order'].includes(saying) || !NOTATION.test(text);
  if (!isPlain || SLIPS.test(text) || !HOUSE_STYLE[saying].test(text)) {
    throw new Error(`This ${saying} is not in the house style: ${text}`);
  }
}

/** Leaves out the checks of options, for a suite that comes on top of this one. */
export const isAboutPlay = (check) => !check.claim.startsWith('The house rule');

const examine = (game) => new Examination(game, { seed: game.id, isStrict: true, hear });

/** The checks of `homebrawl check` at their strictest, and what only our own games must meet. */
export function describeConformance(game) {
  const examination = examine(game);
  const samples = (length) => Array.from({ length }, (_, at) => examination.sample(at).referee);
  const hasSecrets = samples(12).some((referee) => secretsOf(referee).length > 0);
  const isBuiltIn = GAMES.includes(game);

  describe(`${game.id}`, () => {
    const checks = checksOf(game).filter((check) => check !== secrets);
    test.each(checks.map((check) => [check.claim, check]))('%s', (_, check) => {
      expect(examination.run(check)).toBeNull();
    });

    test('the samples are finished games, with pieces if the game has any', () => {
      for (const referee of samples(16)) {
        expect(() => referee.play('end')).toThrow('The game is over');
        const hasPieces = game.pieces(referee.moment().state).length > 0;
        expect(hasPieces).toBe(isBuiltIn || game.kit.cards.all.length > 0);
      }
    });

    test('a view is exactly itself after a trip through JSON', () => {
      const random = createRandom(game.id, 'views');
      for (const referee of samples(16)) {
        const views = someQuestions(referee, 8, random).flatMap((seq) =>
          seatsOf(referee).map((seat) => referee.view(seat, seq)),
        );
        expect(throughJson(views)).toStrictEqual(views);
      }
    });

    test('the rule book marks rulings of ours, if the game is built in', () => {
      for (const { terms } of samples(16)) {
        const entries = game.rulebook(terms.rules).flatMap((chapter) => chapter.entries);
        expect(entries.some((entry) => entry.ours)).toBe(isBuiltIn);
      }
    });

    test('the turn limit has an effect, and an option that the rules ignore is noticed', () => {
      const idle = { type: 'boolean', default: false };
      const { inspection } = examine({ ...game, options: { ...game.options, idle } });
      const effectOf = (name, most) => greatestEffect(inspection, name, (made) => made >= most);
      expect(effectOf('turnLimit', 400).effect).toBe('play');
      expect(effectOf('idle', 2).effect).toMatch(/none|read/);
    });

    if (hasSecrets) testSecrets(game, examination, samples(12));
    else testOpenness(samples(12));
  });
}

function testSecrets(game, examination, samples) {
  test(`${secrets.claim}`, () => {
    let compared = 0;
    const inspect = (sample) => (compared += compareTwins(sample));
    expect(examination.run({ ...secrets, inspect })).toBeNull();
    expect(compared).toBeGreaterThan(30);
  });

  /** Shrinking a fault is tested elsewhere, and is most of the time that finding one takes. */
  function leaksSomewhere(changes) {
    let message = '';
    const inspect = (sample) => {
      try {
        if (message === '') compareTwins(sample);
      } catch (fault) {
        message = fault.message;
      }
    };
    examine({ ...game, ...changes }).run({ ...secrets, inspect });
    return message;
  }

  test('a leak planted in the view is caught', () => {
    const view = (state, seat) => ({ ...game.view(state, seat), leak: game.toPosition(state) });
    expect(leaksSomewhere({ view })).toContain('through the view, at leak.');
  });

  test('a leak planted in the events is caught', () => {
    const apply = (state, move, chance, story) => {
      game.apply(state, move, chance, story);
      story?.tell({ type: 'leak', position: game.toPosition(state) });
    };
    const describe = (event, names) => (event.type === 'leak' ? null : game.describe(event, names));
    const reveals = (event) => event.type !== 'leak' && game.reveals(event);
    expect(leaksSomewhere({ apply, describe, reveals })).toContain('through the events');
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
}

function testOpenness(samples) {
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
}
