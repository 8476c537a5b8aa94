import { expect, test } from 'vitest';
import { moveWording } from '../../../src/engine/moves.ts';
import { Names } from '../../../src/engine/names.ts';
import { skyAce } from '../../../src/games/sky-ace/rules/index.ts';
import { createMatch } from '../../../src/index.ts';
import { everythingSaid } from '../said.ts';
import { matchAt } from './support.ts';

const NAMES = new Names(['Ana', 'Bo', 'Cy']);
const ANA = { at: '0,0', on: '4H', hand: ['2S', '6D', '8D', '9H', 'KS'] };
const BO = { at: '-1,-1', on: 'JD', hand: ['2C', '3C'] };

const wordsFor = (match, move) => moveWording(skyAce, match.view(match.toMove), NAMES)(move);

test.each([
  [[], 'move 2S 0,-1', 'Move up, onto the 2 of Spades'],
  [[], 'move KS -1,0', 'Move left, onto the King of Spades'],
  [[], 'knockback 9H 1', 'Knock Bo back onto the 9 of Hearts'],
  [['move KS 0,-1'], 'hold', 'Hold, and make no attack'],
  [['move KS -1,0'], 'attack 1 6D 8D', 'Attack Bo with the 6 of Diamonds and the 8 of Diamonds'],
  [['move KS -1,0', 'attack 1 6D'], 'block 2C', 'Block with the 2 of Clubs'],
  [['move KS -1,0', 'attack 1 6D'], 'block', 'Block with no cards'],
])('after %j, %s is put in words', (played, move, words) => {
  const match = matchAt([ANA, BO]);
  for (const earlier of played) match.play(earlier);
  expect(wordsFor(match, move)).toBe(words);
});

test('each place to start has words of its own, by a hero that is already there', () => {
  const match = createMatch({ game: 'sky-ace', seats: [{}, {}, {}], seed: 1 });
  for (let placed = 0; placed < 2; placed++) {
    const words = match.legalMoves().map((move) => wordsFor(match, move));
    expect(new Set(words).size).toBe(words.length);
    for (const said of words) expect(said).toMatch(/^Place \w+ (above|below|left|right).* \w+$/);
    match.play(match.legalMoves()[0]);
  }
});

test.each([
  { seats: [{}, {}], rules: { turnLimit: 20 } },
  { seats: [{}, {}, {}, {}], preset: 'Lunchtime', rules: { life: 3, turnLimit: 20 } },
])('no log, prompt, reason or refusal holds a square or a card in notation', (terms) => {
  const said = everythingSaid(skyAce, terms);
  expect(said.length).toBeGreaterThan(200);
  expect(said.filter((line) => /\d,-?\d|\b(\d+|[JQKA])[CDHS]\b|\bX\d/.test(line))).toEqual([]);
});
