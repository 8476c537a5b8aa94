import { expect, test } from 'vitest';
import { findGame } from '../../../src/games/catalogue.ts';
import { clauseAdditions } from '../../../src/inventions/editing/additions.ts';
import { menuAt } from '../../../src/inventions/editing/menus.ts';
import { clauseTiles } from '../../../src/inventions/editing/tiles.ts';
import { vocabularyOf } from '../../../src/inventions/inventive-game.ts';
import { treeOf } from '../../../src/inventions/read.ts';
import { ruleInWords } from '../../../src/inventions/sentence.ts';

const vocabulary = vocabularyOf(findGame('triad'));
const WHEN = ['clauses', 0, 'when'];
const STEP = ['clauses', 0, 'do', 0];
const CHOSEN = { word: 'chosen', of: { word: 'yours', where: ['in-corner'] } };
const BOOST = { word: 'gain-rank', target: CHOSEN, amount: 3, for: 'ever' };

const toy = (clause) => treeOf(vocabulary, { name: 'Idea', holder: 'toy', ...clause });
const labelsAt = (parsed, path) => menuAt(parsed, path).choices.map(({ label }) => label);
const after = (parsed, path, label) =>
  ruleInWords(vocabulary, menuAt(parsed, path).choices.find((one) => one.label === label).result);

test('a sentence is cut into one tile for each thing that can be changed', () => {
  const parsed = toy({ when: 'placed', do: BOOST, limit: { times: 1, per: 'game' } });
  expect(clauseTiles(parsed, parsed.clauses[0]).map(({ text, stop }) => text + stop)).toEqual([
    'After this toy is placed and has captured,',
    'a chosen card of yours',
    'that',
    'is in a corner',
    'has',
    '3',
    'more on every side',
    'from now on.',
    'Once a game.',
  ]);
});

test('a moment at which nobody can be asked keeps the step, and leaves its target to luck', () => {
  const parsed = toy({ when: 'placed', may: true, do: BOOST });
  expect(after(parsed, WHEN, 'when this toy would be captured')).toBe(
    'When this toy would be captured, a random card of yours that is in a corner has 3 more on ' +
      'every side from now on.',
  );
});

test('a passing change becomes a standing one, and loses its limit', () => {
  const step = { ...BOOST, target: 'it' };
  const parsed = toy({ when: 'placed', do: step, limit: { times: 1, per: 'game' } });
  expect(after(parsed, WHEN, 'always')).toBe('This toy has 3 more on every side.');
});

test('another step keeps what was changed in the last', () => {
  expect(labelsAt(toy({ when: 'placed', do: BOOST }), STEP)).toContain(
    'a chosen card of yours that is in a corner has 3 less on its top from now on',
  );
});

test('a hostile step is first aimed at a rival, and nothing swaps with itself', () => {
  const labels = labelsAt(toy({ when: 'placed', do: 'win' }), STEP);
  expect(labels).toContain('you capture a chosen rival card');
  expect(labels).toContain('this toy swaps places with a chosen card of yours');
});

test('only what makes sense is offered', () => {
  const parsed = toy({ when: 'always', do: { word: 'safe', target: 'it' } });
  const additions = clauseAdditions(parsed, parsed.clauses[0]).map(({ label }) => label);
  expect(additions).toEqual(['And also', 'Only if']);
  expect(labelsAt(parsed, STEP).filter((label) => /you win|chosen|random/.test(label))).toEqual([]);
  expect(menuAt(parsed, STEP).without).toBeUndefined();
});
