import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/index.ts';
import { IDEAS } from './ideas.ts';
import { decksOf, matchAt, restingOf } from './toys.ts';

describe('what a child might make up for Ember', () => {
  const decks = [
    ['ember', 'gust'],
    ['ripple', 'boulder', 'cinder'],
  ];
  const wins = ['challenge 1 attack ember', 'respond ripple'];
  const loses = ['challenge 1 attack ember', 'respond boulder'];
  const played = (idea, moves, seats = decks, more = {}) =>
    matchAt(seats, moves, { inventions: [IDEAS[idea]], ...more });

  test('a freeze ray makes its opponent count as 0', () => {
    expect(restingOf(played('freezeRay', [...loses, 'accept']))).toEqual([[], ['boulder']]);
  });

  test('it counts double as a last card', () => {
    expect(restingOf(played('doubleTrouble', loses, [['ember'], decks[1]]))).toEqual([
      [],
      ['boulder'],
    ]);
    expect(restingOf(played('doubleTrouble', loses))).toEqual([['ember'], []]);
  });

  test('it steals a hidden card, or has them all shown', () => {
    expect(decksOf(played('pickpocket', wins)).map((deck) => deck.length)).toEqual([3, 1]);
    expect(played('xRay', wins).view(0).seats[1].shown).toEqual(['boulder', 'cinder']);
  });

  test('it need not rest after an all-in, and may change the stat as it answers', () => {
    const challenged = (idea, stat, answer) =>
      played(idea, [`challenge 0 ${stat} ripple`, answer], decks, { turn: 1 });
    expect(restingOf(challenged('shield', 'attack', 'respond ember all-in'))).toEqual([
      [],
      ['ripple'],
    ]);
    expect(restingOf(challenged('myRules', 'agility', 'respond ember'))).toEqual([[], ['ripple']]);
  });

  test('it goes again, and grows, when it wins', () => {
    expect(played('goAgain', wins).toMove).toBe(0);
    const grown = played('growth', [...wins, 'challenge 0 attack boulder', 'respond ember']);
    expect(restingOf(grown)).toEqual([[], ['ripple', 'boulder']]);
  });

  test('it poisons the card that beats it, or takes it down too', () => {
    const poisoned = played('poison', [...loses, 'challenge 0 attack boulder', 'respond gust']);
    expect(restingOf(poisoned)).toEqual([['ember'], ['boulder']]);
    expect(restingOf(played('kaboom', loses))).toEqual([['ember'], ['boulder']]);
  });

  test('it wakes a friend, but only once it has been shown', () => {
    const seats = [{ deck: ['ember'], resting: ['gust'] }, decks[1]];
    expect(played('alarmClock', [], seats).legalMoves().join()).not.toContain('use');
    const match = played('alarmClock', [], seats, { shown: [['ember'], []] });
    expect(createBot('normal', { seed: 1 }).choose(match.view(0))).toBe('use alarm-clock 0:ember');
    for (const move of ['use alarm-clock 0:ember', 'choose 0:gust']) match.play(move);
    expect(decksOf(match)[0]).toEqual(['ember', 'gust']);
  });

  test('a side that loses its king is out, and the others play on', () => {
    expect(played('king', loses).result).toMatchObject({ winners: [1], reason: 'invention' });
    const crowd = played('king', loses, [...decks, ['anvil']]);
    expect([crowd.result, crowd.toMove, crowd.view(1).seats[0].out]).toEqual([null, 1, true]);
  });
});

test('a copycat battles with the figure of the card that it meets', () => {
  const decks = [
    ['ember', 'gust'],
    ['boulder', 'ripple'],
  ];
  const moves = ['challenge 1 defence ember', 'respond boulder'];
  const match = matchAt(decks, moves, { inventions: [IDEAS.copycat] });
  expect(restingOf(match)).toEqual([[], ['boulder']]);
  expect(match.log(null).join(' ')).toMatch(/Ember \(.*95\) beat Bo's Boulder \(90\)/);
});
