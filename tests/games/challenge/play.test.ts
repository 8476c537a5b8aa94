import { describe, expect, test } from 'vitest';
import { resolveRules } from '../../../src/engine/rules.ts';
import { challenge } from '../../../src/games/challenge/rules/index.ts';
import { partsOf, textOf } from '../../../src/games/challenge/rules/notation.ts';
import { character, matchAt } from './toys.ts';

describe('a refusal names the rule', () => {
  const seats = [
    { deck: ['ember'], resting: ['gust'] },
    { deck: ['ripple', 'anvil', 'lantern'], spent: ['lantern'] },
    [],
  ];
  const laid = ['challenge 1 luck ember'];

  test.each([
    [[], 'pick ripple', 'The decks are settled'],
    [[], 'respond ember', 'Nobody has challenged you'],
    [[], 'challenge 0 luck ember', 'cannot challenge yourself'],
    [[], 'challenge 2 luck ember', 'no cards left cannot be challenged'],
    [[], 'challenge 9 luck ember', 'The seats are numbered 0 to 2'],
    [[], 'challenge 1 speed ember', 'The stats are attack, defence, agility and luck'],
    [[], 'challenge 1 luck embre', 'Did you mean "challenge 1 luck ember"?'],
    [[], 'challenge 1 luck gust', 'Gust is resting'],
    [[], 'challenge 1 luck ripple', 'Ripple is not in your deck'],
    [laid, 'challenge 0 luck ripple', 'must answer first'],
    [laid, 'switch ripple attack', 'Only an item can change the stat'],
    [laid, 'switch lantern attack', 'Lantern is spent'],
    [laid, 'switch anvil luck', 'The stat is already Luck'],
    [laid, 'respond ripple elemental', 'no elemental attacks'],
    [laid, 'respond ripple all-in all-in', 'Write it as respond <card>'],
  ])('after %j, %s', (moves, move, message) => {
    expect(() => matchAt(seats, moves).play(move)).toThrow(message);
  });

  test('a second item in one challenge', () => {
    const match = matchAt([['ember'], ['anvil', 'lantern']], [...laid, 'switch anvil attack']);
    expect(() => match.play('switch lantern luck')).toThrow('Only one item');
  });

  test('house rules can take away the switch and the all-in', () => {
    const rules = { itemSwitch: false, allIn: false };
    const match = matchAt([['ember'], ['anvil']], laid, { rules });
    expect(match.legalMoves()).toEqual(['respond anvil']);
    expect(() => match.play('switch anvil attack')).toThrow('items cannot change the stat');
    expect(() => match.play('respond anvil all-in')).toThrow('nobody can go all-in');
  });
});

test('cards with no element share none', () => {
  const cards = { plain: character('Plain', null, 50, 50, 50, 50) };
  const moves = ['challenge 1 luck plain', 'respond plain elemental'];
  const match = matchAt([['plain'], ['plain']], moves, { cards, rules: { elementalAttack: true } });
  expect(match.result.winners).toEqual([0]);
});

test('a round also ends when play skips over the first seat', () => {
  const moves = ['challenge 0 attack cinder', 'respond ripple'];
  const match = matchAt([['ripple'], ['gust'], ['cinder']], moves, { turn: 2 });
  expect(match.position()).toMatchObject({ turn: 1, seats: [{ out: true }, {}, {}] });
});

test('a seat that was already out has no share in a draw', () => {
  const moves = ['challenge 1 attack cinder', 'respond boulder all-in'];
  const match = matchAt([['cinder'], ['boulder'], { out: true }], moves);
  expect(match.result).toEqual({ winners: [0, 1], draw: true, reason: 'all-rested' });
});

test('the log tells a battle with its sum', () => {
  const match = matchAt(
    [
      ['gust', 'ember'],
      ['anvil', 'cinder'],
    ],
    ['challenge 1 agility gust', 'switch anvil attack', 'respond cinder all-in elemental'],
    { rules: { elementalAttack: true } },
  );
  expect(match.log(0)[0]).toBe('Ana challenged Bo to a battle of Agility, with Gust face down.');
  expect(match.log(1)).toEqual([
    'Ana challenged Bo to a battle of Agility.',
    'Bo spent Anvil to change the battle to Attack.',
    "Bo's Cinder (80 + 10 all-in − 5 elemental = 85) beat Ana's Gust (60).",
    'Ana rested Gust, leaving 1 card.',
    'Bo rested Cinder after going all-in, leaving 1 card.',
  ]);
});

test.each(['pick ember', 'challenge 1 luck ember', 'switch anvil luck', 'respond ember elemental'])(
  '%s can be taken apart and put together',
  (move) => expect(textOf(partsOf(move))).toBe(move),
);

test('the rule book follows the house rules', () => {
  const book = (rules) =>
    JSON.stringify(challenge.rulebook(resolveRules(challenge, undefined, rules)));
  expect(book({ allInBonus: 35 })).toContain('add 35');
  expect(book({})).not.toContain('Elemental attack');
  expect(book({ elementalAttack: true, elementalPenalty: 15 })).toContain('take off 15');
});
