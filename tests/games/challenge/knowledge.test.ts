import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { challenge } from '../../../src/games/challenge/rules/index.ts';
import { possibleChallengeCards, stakesText } from '../../../src/games/challenge/rules/stakes.ts';
import { cardsOf, matchAt } from './toys.ts';

function guessesFrom(view) {
  const random = createRandom('knowledge', 'deals');
  return Array.from({ length: 200 }, () => challenge.toPosition(challenge.deal(view, random)));
}

const faceDownIn = (guesses) => new Set(guesses.map((guess) => guess.challenge.card));

describe('a card that has been shown', () => {
  const seats = [
    { deck: ['gust', 'ember', 'anvil'], spent: ['anvil'], resting: ['cinder'] },
    ['ripple', 'boulder', 'lantern'],
  ];
  const showGust = [
    'challenge 1 agility gust',
    'respond ripple',
    'challenge 0 attack lantern',
    'respond anvil',
  ];
  const laying = (card) => matchAt(seats, [...showGust, `challenge 1 luck ${card}`]);

  test('is remembered, and is in every guessed deck', () => {
    const view = laying('ember').view(1);
    expect(view.seats[0]).toMatchObject({ deck: null, deckCount: 3, shown: ['anvil', 'gust'] });
    for (const guess of guessesFrom(view)) {
      expect(guess.seats[0].deck).toEqual(expect.arrayContaining(['anvil', 'gust']));
      expect(guess.seats[0].deck).not.toContain('cinder');
    }
  });

  test('may or may not be the one face down', () => {
    const view = laying('gust').view(1);
    expect(view).toEqual(laying('ember').view(1));
    const possible = new Set(['gust', 'ember', 'ripple', 'boulder', 'lantern']);
    expect(faceDownIn(guessesFrom(view))).toEqual(possible);
    expect(new Set(possibleChallengeCards(view).map((card) => card.id))).toEqual(possible);
  });

  test('is known for certain when it is a spent item', () => {
    const match = laying('anvil');
    expect(match.view(null).challenge).toMatchObject({ card: 'anvil', faceUp: true });
    expect(match.log(null).at(-1)).toContain('with Anvil face up');
    expect(faceDownIn(guessesFrom(match.view(1)))).toEqual(new Set(['anvil']));
  });

  test('is forgotten once it rests', () => {
    const match = matchAt(seats, [...showGust, 'challenge 1 defence gust', 'respond boulder']);
    expect(match.view(1).seats[0]).toMatchObject({ shown: ['anvil'], resting: ['cinder', 'gust'] });
  });
});

describe('the stakes count only cards that the rival may hold', () => {
  const seats = [{ deck: ['ember'], resting: ['boulder'] }, ['cinder', 'anvil']];
  const position = {
    cards: cardsOf('ember', 'cinder', 'gust', 'boulder', 'anvil'),
    rules: { elementalAttack: true },
  };

  test('in a challenge', () => {
    const view = matchAt(seats, [], position).view(0);
    expect(stakesText(view, 'challenge 1 attack ember')).toBe('70, beats 2 of 5 possible cards');
  });

  test.each([
    ['respond cinder', '55, beats 1 of 4 possible cards, ties 1'],
    ['respond cinder all-in', '55 + 10 all-in = 65, beats 3 of 4 possible cards, rests'],
    ['respond cinder elemental', '65 if matched, or 50, beats 2 of 4 possible cards, ties 1'],
    ['switch anvil attack', 'your best is 80, beats 3 of 4 possible cards, ties 1'],
  ])('in %s', (move, text) => {
    const view = matchAt(seats, ['challenge 1 agility ember'], position).view(1);
    expect(stakesText(view, move)).toBe(text);
  });
});
