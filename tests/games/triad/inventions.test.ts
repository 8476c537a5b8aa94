import { expect, test } from 'vitest';
import triad from '../../../src/games/triad/index.ts';
import { createBot, games, loadMatch } from '../../../src/index.ts';
import { describeInventions } from '../../inventions/suite.ts';
import { throughJson } from '../../support/play.ts';
import { card, matchAt } from './support.ts';

describeInventions(triad);

const shipped = (id) =>
  games.find((game) => game.id === 'triad').inventions.find((invention) => invention.id === id);
const even = (rank, extra = {}) => card(rank, rank, rank, rank, extra);
const ownerOf = (match, cell) => match.view(null).board[cell - 1].owner;

/** Ana places her card in the top left corner, beside Bo's. */
function duel(mine, theirs, inventions) {
  const sketch = { cards: { mine, theirs }, board: { 2: ['theirs', 1] }, hands: [['mine'], []] };
  const match = matchAt(sketch, {}, inventions);
  match.play('place mine 1');
  return match;
}

test('reverse: the lower rank captures, and the higher does not', () => {
  expect(ownerOf(duel(even(2), even(7), ['reverse']), 2)).toBe(0);
  expect(ownerOf(duel(even(7), even(2), ['reverse']), 2)).toBe(1);
  expect(ownerOf(duel(even(4), even(4), ['reverse']), 2)).toBe(1);
});

test('fallen-ace: a 1 captures an A, and nothing else that it could not', () => {
  expect(ownerOf(duel(even(1), even(10), ['fallen-ace']), 2)).toBe(0);
  expect(ownerOf(duel(even(1), even(9), ['fallen-ace']), 2)).toBe(1);
  expect(ownerOf(duel(even(2), even(10), ['fallen-ace']), 2)).toBe(1);
});

test('ascension: a card has 1 more on every side for each other card there of its element', () => {
  const fire = { element: 'fire' };
  const cards = {
    mine: even(5, fire),
    ember: even(3, fire),
    spark: even(3, fire),
    theirs: even(6),
  };
  const board = { 2: ['theirs', 1], 8: ['ember', 1], 9: ['spark', 0] };
  const match = matchAt({ cards, board, hands: [['mine'], []] }, {}, ['ascension']);
  match.play('place mine 1');
  expect(match.log(null)).toContain('Ana took theirs (7 against 6).');
  const boosts = match.view(null).board.flatMap((placed) => placed?.boost ?? []);
  expect(boosts).toEqual([2, 0, 2, 2]);
});

test('stubborn: the first time that it would be captured, it is not', () => {
  const cards = { mine: even(9), next: even(9), mule: even(1, { powers: [shipped('stubborn')] }) };
  const match = matchAt({ cards, board: { 2: ['mule', 1] }, hands: [['mine', 'next'], []] });
  match.play('place mine 1');
  expect(ownerOf(match, 2)).toBe(1);
  expect(match.log(null)).toContain('Stubborn acted for mule.');

  match.play('place s 9');
  const saved = loadMatch(throughJson(match.record()));
  saved.play('place next 3');
  expect(ownerOf(saved, 2)).toBe(0);
});

test('a power is only its own toy’s', () => {
  const match = duel(even(9, { powers: [shipped('stubborn')] }), even(1), []);
  expect(ownerOf(match, 2)).toBe(0);
});

test('a choice waits through a save, and the turn passes only after it', () => {
  const snatch = {
    name: 'Snatch',
    holder: 'table',
    when: 'placed',
    may: true,
    do: { word: 'capture', target: { word: 'chosen', of: 'rivals' } },
  };
  const match = duel(even(1), even(9), [snatch]);
  expect(match.legalMoves()).toEqual(['accept', 'decline']);
  match.play('accept');

  const saved = loadMatch(throughJson(match.record()));
  expect(() => saved.play('place s 5')).toThrow('Snatch is waiting for an answer.');
  expect(saved.legalMoves()).toEqual(['choose 2']);
  saved.play('choose 2');
  expect([ownerOf(saved, 2), saved.toMove]).toEqual([0, 1]);
});

test.each(['normal', 'hard'])(
  '%s knows that under Reverse its low card is the one that captures',
  (level) => {
    const cards = { low: even(1), high: even(9), theirs: even(5), wall: even(5) };
    const board = {
      1: ['wall', 0],
      2: ['wall', 0],
      3: ['s', 0],
      4: ['t', 1],
      5: ['u', 1],
      6: ['v', 1],
      7: ['w', 1],
      8: ['theirs', 1],
    };
    const position = { cards, board };
    const seats = [{ hand: ['high', 'low'] }, { hand: [] }];
    const match = matchAt({ ...position, seats }, {}, ['reverse']);
    expect(createBot(level, { seed: 1 }).choose(match.view(0))).toBe('place low 9');
  },
);
