import { expect, test } from 'vitest';
import { moveWording } from '../../../src/engine/moves.ts';
import { Names } from '../../../src/engine/names.ts';
import { triad } from '../../../src/games/triad/rules/index.ts';
import { everythingSaid } from '../said.ts';
import { card, matchAt } from './support.ts';

test('a move names its toy, and points its cell out', () => {
  const cards = { 'old-rex': card(5, 5, 5, 5, { name: 'Old Rex' }) };
  const view = matchAt({ cards, hands: [['old-rex'], []] }).view(0);
  const inWords = moveWording(triad, view, new Names(['Ana', 'Bo']));
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((cell) => inWords(`place old-rex ${cell}`))).toEqual([
    'Put Old Rex in the top left corner',
    'Put Old Rex in the middle of the top row',
    'Put Old Rex in the top right corner',
    'Put Old Rex left of the centre',
    'Put Old Rex in the centre',
    'Put Old Rex right of the centre',
    'Put Old Rex in the bottom left corner',
    'Put Old Rex in the middle of the bottom row',
    'Put Old Rex in the bottom right corner',
  ]);
});

test('no log, prompt, reason or refusal holds a toy’s id or a cell’s number', () => {
  const rules = { decks: 'pick', same: true, plus: true, elemental: true };
  const said = everythingSaid(triad, { seats: [{}, {}], rules });
  expect(said).toContain('Pick Old Smoky');
  expect(said.some((line) => line.startsWith('The board got'))).toBe(true);
  expect(said.some((line) => line.startsWith('A card needs an empty cell'))).toBe(true);
  expect(said.filter((line) => /cell \d|old-smoky|\bpuff\b/.test(line))).toEqual([]);
});
