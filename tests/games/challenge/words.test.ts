import { expect, test } from 'vitest';
import { moveWording } from '../../../src/engine/moves.ts';
import { Names } from '../../../src/engine/names.ts';
import { challenge } from '../../../src/games/challenge/rules/index.ts';
import { everythingSaid } from '../said.ts';
import { CARDS, matchAt } from './toys.ts';

const CHALLENGE = 'challenge 1 attack ember';

test.each([
  [[], CHALLENGE, 'Challenge Bo in Attack with Ember'],
  [[CHALLENGE], 'switch anvil luck', 'Spend Anvil to switch to Luck'],
  [[CHALLENGE], 'respond gust', 'Answer with Gust'],
  [[CHALLENGE], 'respond gust all-in', 'Go all-in with Gust'],
  [[CHALLENGE], 'respond gust elemental', 'Answer with Gust, as an elemental attack'],
  [[CHALLENGE], 'respond gust all-in elemental', 'Go all-in with Gust, as an elemental attack'],
])('after %j, %s is put in words', (played, move, words) => {
  const match = matchAt([['ember'], ['gust', 'anvil']], played, {
    rules: { elementalAttack: true },
  });
  const inWords = moveWording(challenge, match.view(match.toMove), new Names(['Ana', 'Bo']));
  expect(inWords(move)).toBe(words);
});

test('no log, prompt, reason or refusal holds a toy’s id or a seat’s number', () => {
  const seats = ['Ana', 'Bo', 'Cy'].map((name) => ({ name, pool: CARDS }));
  const said = everythingSaid(challenge, { seats, preset: 'Advanced' });
  expect(said).toContain('Pick Ember');
  const notation = new RegExp(`\\b(${Object.keys(CARDS).join('|')}|([sS]eat|[cC]hallenge) \\d)\\b`);
  expect(said.filter((line) => notation.test(line))).toEqual([]);
});
