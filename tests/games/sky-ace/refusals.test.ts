import { describe, expect, test } from 'vitest';
import { Names } from '../../../src/engine/names.ts';
import { skyAce } from '../../../src/games/sky-ace/rules/index.ts';
import { matchAt } from './support.ts';

const ANA = { at: '0,0', on: '4H', hand: ['2S', '6D', '8D', '9H', 'KS'] };
const BO = { at: '1,1', on: 'JD', hand: ['2C', '3C'] };
const NAMES = new Names(['Ana', 'Bo']);

describe('a refusal names the broken rule', () => {
  test.each([
    [[], 'hold', 'A turn begins with laying a card'],
    [[], 'move 3S 1,0', 'The 3 of Spades is not in your hand.'],
    [[], 'move 9H 1,0', 'The 9 of Hearts is red, and that square is black.'],
    [[], 'move 9H 1,1', 'A hero already stands on that square.'],
    [[], 'move 2S 500,-3', 'that square is not next to yours'],
    [[], 'move 2S -1,0', 'that square is 2 steps from the nearest enemy, and you are 1'],
    [[], 'knockback 2S 1', 'that square is red'],
    [[], 'knockback 9H 0', 'your own hero'],
    [[], 'knockback 9H 2', '"2" is not a seat from 0 to 1'],
    [[], 'pass 2S', 'only when you cannot lay any card'],
    [[], 'move 2S north', '"north" is not a square'],
    [['move KS 1,0'], 'attack 1', 'needs at least one hit'],
    [['move KS 1,0'], 'attack 1 6D 9H', 'hits with even cards, not the 9 of Hearts'],
    [['move KS 1,0'], 'attack 1 6D 6D', '6D is listed twice'],
    [['move KS 1,0', 'attack 1 6D'], 'block 3C', 'even cards, not the 3 of Clubs'],
    [['move KS 1,0', 'attack 1 6D'], 'block clubs 2C', 'named only on a Joker'],
  ])('after %j, %s', (played, move, message) => {
    const match = matchAt([ANA, BO]);
    for (const earlier of played) match.play(earlier);
    expect(() => match.play(move)).toThrow(message);
  });

  test('team-mates, heroes in the way and heroes not pushed', () => {
    const cy = { at: '2,2', on: '5H' };
    const di = { at: '0,1', on: '5S', team: 0 };
    const crowded = matchAt([{ ...ANA, team: 0 }, BO, cy, di]);
    expect(() => crowded.play('knockback 9H 1')).toThrow('Another hero is in the way');
    expect(() => crowded.play('knockback 9H 2')).toThrow('2 steps away');
    expect(() => crowded.play('knockback 9H 3')).toThrow('a team-mate');

    const pushing = matchAt([ANA, BO, { at: '0,1', on: '5S' }]);
    pushing.play('knockback 9H 1');
    expect(() => pushing.play('attack 2 6D')).toThrow('only the pushed hero');
  });

  test('a move may be typed in any case, spacing and order', () => {
    const match = matchAt([ANA, BO]);
    match.play(' MOVE  ks 1 , 0');
    match.play('attack 1 8d 2s 6d');
    expect(match.record().moves.map(({ move }) => move)).toEqual([
      'move KS 1,0',
      'attack 1 2S 6D 8D',
    ]);
  });
});

describe('an impossible position says what is wrong and where', () => {
  test.each([
    [{ on: 'JS' }, {}, 'board.1,1 has the black JS on a red square'],
    [{ on: undefined }, {}, 'seats.1.at is 1,1, where the board has no card'],
    [{ at: '0,0', on: undefined }, {}, 'where seat 0 already stands'],
    [{ hand: ['JD'] }, {}, 'JD appears twice, in board.1,1 and seats.1.hand'],
    [{ life: 1 }, {}, 'seats.1.hand has 2 cards, over its hand size of 1'],
    [{ life: 7 }, {}, 'above the starting life of 6'],
    [{ life: 0, hand: [] }, {}, 'seats.1.at must be null when it has no life'],
    [{ at: null, on: undefined, hand: [] }, {}, 'two teams standing'],
    [{ hero: undefined }, {}, 'seats.1.hero is missing'],
    [{}, { board: { here: { card: '2H' } } }, '"here", which is not a square'],
    [{}, { board: { '2,0': { card: '2H', owner: 5 } } }, 'owner must be a seat from 0 to 1'],
    [{}, { coloursFixed: false }, 'a board of Jokers'],
    [{ hand: ['2S'] }, { rules: { sharedDeck: true } }, '2S appears twice'],
    [{ discard: ['7S'] }, { rules: { sharedDeck: true } }, 'seats.1.discard must be empty'],
  ])('%j %j', (changes, fields, message) => {
    expect(() => matchAt([ANA, { ...BO, ...changes }], fields)).toThrow(message);
  });
});

test('a hero that can lay no card is told to pass', () => {
  const promptWith = (hand) =>
    skyAce.prompt(matchAt([{ ...ANA, hand }, BO], { rules: { knockback: false } }).view(0), NAMES);
  expect(promptWith(['9H'])).toBe('You cannot lay a card, so you must pass.');
  expect(promptWith(['2S'])).toBe('Lay a card to move onto.');
});
