import { describe, expect, test } from 'vitest';
import { bots } from '../../src/check/checks/bots.ts';
import { Examination } from '../../src/check/examination.ts';
import { checksOf } from '../../src/check/index.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { vocabularyOf } from '../../src/inventions/inventive-game.ts';
import { randomInventions } from '../../src/inventions/random.ts';
import { noticing } from '../../src/inventions/notice.ts';
import { builtInOf, shippedOf } from '../../src/inventions/read.ts';
import { ruleInWords } from '../../src/inventions/sentence.ts';
import { hear, isAboutPlay } from '../conformance/suite.ts';
import { throughJson, variedMove } from '../support/play.ts';

/** Set HOMEBRAWL_SEED to try other inventions. */
const SEED = process.env.HOMEBRAWL_SEED ?? 'inventions';

/** A game's moves with any invention's name put aside, and where they led. */
function playedWith(game, inventions, { id, name }, seed, rules) {
  const referee = startGame(game, { inventions, seed, rules });
  const random = createRandom(seed, 'moves');
  while (referee.toMove !== null) referee.play(variedMove(referee, random));
  const { moves, result } = referee.record();
  const told = JSON.stringify([moves, result, referee.log(null)]);
  return told.replaceAll(name, 'NAME').replace(new RegExp(`\\b${id}\\b`, 'gi'), 'NAME');
}

function inBrief(vocabulary, { message, record, failingMoves }) {
  const rules = record?.rules.inventions.map(
    (one) => `${one.name}: ${ruleInWords(vocabulary, one)}`,
  );
  const moves = [...(record?.moves ?? []), ...failingMoves].map(({ move }) => move);
  return [message, ...(rules ?? []), moves.join(', ')].join('\n');
}

/** What every game with words must meet. `rules` may shorten its games, or help rare things come up. */
export function describeInventions(game, rules = {}) {
  const vocabulary = vocabularyOf(game);
  const drawn = (seed) => randomInventions(vocabulary, 4, createRandom(seed, 'inventions'));

  describe(`${game.id} with random inventions`, () => {
    const settings = { seed: SEED, isStrict: true, hear, inventions: drawn };
    const examination = new Examination(game, settings);
    const checks = checksOf(game).filter(isAboutPlay);

    test.each(checks.map((check) => [check.claim, check]))('%s', (_, check) => {
      const finding = examination.run(check === bots ? { ...bots, samples: 3 } : check);
      expect(finding && inBrief(vocabulary, finding)).toBeNull();
    });

    test('most of them act, and each reads as sentences and is itself after a save', () => {
      const used = new Set();
      for (let index = 0; index < 12; index++) {
        const inventions = drawn(`${SEED} ${index}`);
        const note = (id, what) => what === 'used' && used.add(`${index} ${id}`);
        noticing(note, () => playedWith(game, inventions, inventions[0], index, rules));
        expect(game.inventing.read(throughJson(inventions))).toEqual(inventions);
        for (const invention of inventions) {
          expect(ruleInWords(vocabulary, invention)).toMatch(/^[A-Z][^{}]*\.$/);
        }
      }
      expect([...used].filter((key) => key.includes('idea')).length).toBeGreaterThan(12);
    });
  });

  describe(`${game.id}'s shipped inventions`, () => {
    const shipped = shippedOf(vocabulary).map((invention) => [invention.id, invention]);

    test.each(shipped)('a renamed copy of %s plays exactly as it does', (id, invention) => {
      const copy = { ...throughJson(invention), id: 'my-own', name: 'My Own' };
      for (let seed = 0; seed < 4; seed++) {
        const played = playedWith(game, [id], invention, seed, rules);
        expect(playedWith(game, [copy], copy, seed, rules)).toBe(played);
      }
    });

    test('these and the built-in ones read as they did', () => {
      const builtIn = builtInOf(vocabulary, startGame(game, {}).terms.rules);
      const lines = [...builtIn, ...shippedOf(vocabulary)].map(
        (invention) => `${invention.name}: ${ruleInWords(vocabulary, invention)}`,
      );
      expect(lines).toMatchSnapshot();
    });
  });
}
