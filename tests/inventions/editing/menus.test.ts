import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { resolveRules } from '../../../src/engine/rules.ts';
import { GAMES } from '../../../src/games/catalogue.ts';
import { dictionaryOf } from '../../../src/inventions/dictionary.ts';
import { withoutClause } from '../../../src/inventions/editing/additions.ts';
import { freshInvention, mend } from '../../../src/inventions/editing/mend.ts';
import { menuAt } from '../../../src/inventions/editing/menus.ts';
import { allNodes } from '../../../src/inventions/editing/paths.ts';
import { clauseTiles } from '../../../src/inventions/editing/tiles.ts';
import { meetsItself } from '../../../src/inventions/editing/word-choices.ts';
import { vocabularyOf } from '../../../src/inventions/inventive-game.ts';
import { randomInventions } from '../../../src/inventions/random.ts';
import { builtInOf, readInvention, shippedOf, treeOf } from '../../../src/inventions/read.ts';
import { clauseRuns } from '../../../src/inventions/sentence.ts';
import { pathsOnScreen, tapsToward } from './taps.ts';

/** Set HOMEBRAWL_SEED to take other walks. */
const SEED = process.env.HOMEBRAWL_SEED ?? 'workshop';
const WALKS = 3;
const TAPS = 25;

const ruleOf = ({ holder, clauses }) => ({ holder, clauses });
const lettersOf = (text) => text.replace(/^Always:|\s/g, '');

/** All that one tap on the screen, and then one in its menu, can lead to. */
function resultsOfAnyMenu(parsed, random) {
  let menu = menuAt(parsed, random.pick(pathsOnScreen(parsed)));
  if (menu.narrowing && random.below(2) === 0) menu = menuAt(parsed, menu.narrowing.path);
  const { choices, dial, without } = menu;
  expect(choices.length > 0 || dial !== undefined).toBe(true);
  expect(choices.filter(({ label }) => /^\s*$|[{}]/.test(label))).toEqual([]);
  return [
    ...choices.map(({ result }) => result),
    ...(dial ? [dial.range.min, dial.range.max].map(dial.turnedTo) : []),
    ...(without ? [without] : []),
    ...parsed.clauses.slice(0, 1).flatMap((clause) => withoutClause(parsed, clause) ?? []),
  ];
}

describe.each(GAMES.filter(vocabularyOf).map((game) => [game.id, game]))('%s', (_, game) => {
  const vocabulary = vocabularyOf(game);

  test('any walk through the menus stays valid, and its tiles spell its sentence', () => {
    const random = createRandom(SEED, game.id);
    const starts = randomInventions(vocabulary, WALKS - 1, random);
    for (const start of [freshInvention(dictionaryOf(vocabulary), 'Idea'), ...starts]) {
      let parsed = treeOf(vocabulary, start);
      for (let tap = 0; tap < TAPS; tap++) {
        const results = random.shuffle(resultsOfAnyMenu(parsed, random)).slice(0, 8);
        parsed = treeOf(vocabulary, results.map((one) => readInvention(vocabulary, one))[0]);

        for (const clause of parsed.clauses) {
          const tiles = clauseTiles(parsed, clause).map(({ text, stop }) => text + stop);
          const runs = clauseRuns(parsed, clause).map(({ text }) => text);
          expect(lettersOf(tiles.join(''))).toBe(lettersOf(runs.join('')));
        }
      }
    }
  });

  const known = [...shippedOf(vocabulary), ...builtInOf(vocabulary, resolveRules(game))];
  test.each(known.map((one) => [one.id, one]))('%s can be built from the menus', (_, goal) => {
    expect(ruleOf(tapsToward(vocabulary, goal).reached)).toEqual(ruleOf(goal));
  });

  test('mending leaves a sound invention as it is', () => {
    for (const sound of [
      ...known,
      ...randomInventions(vocabulary, 8, createRandom(SEED, 'mend')),
    ]) {
      expect(readInvention(vocabulary, mend(dictionaryOf(vocabulary), sound))).toEqual(sound);
    }
  });

  test('inventions made at random can be built from the menus', () => {
    for (const goal of randomInventions(vocabulary, 2, createRandom(SEED, 'goals'))) {
      // The menus speak of a status only once some step gives it.
      const text = JSON.stringify(goal);
      if (/"(unmark|(not-)?marked)"/.test(text) && !text.includes('"mark"')) continue;
      // Nor do they compare a thing with itself.
      if (allNodes(treeOf(vocabulary, goal)).some(meetsItself)) continue;
      expect(ruleOf(tapsToward(vocabulary, goal).reached)).toEqual(ruleOf(goal));
    }
  });
});
