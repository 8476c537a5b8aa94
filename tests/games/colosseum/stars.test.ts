import { expect, test } from 'vitest';
import { starsInWords } from '../../../src/games/colosseum/rules/head-starts.ts';
import { stakesOf } from '../../../src/games/colosseum/rules/stakes.ts';
import { createMatch } from '../../../src/index.ts';
import { cards, creature, duel, guesses, positionOf } from './support.ts';

const KINGS = { active: creature('KC'), bench: ['KD', 'KH', 'KS'].map((king) => creature(king)) };

function kingsWith(stars: number) {
  const [{ active, bench }] = duel({ ...KINGS, stars }, { active: creature('QD') }).view(0).seats;
  return [active, ...bench].map(({ hp, power, attackCost }) => `${hp}/${power}/${attackCost}`);
}

test.each([
  [1, ['70/30/3', '50/30/3', '50/30/3', '50/30/3']],
  [6, ['70/40/3', '70/40/3', '70/30/3', '70/30/3']],
  [13, ['90/40/2', '70/40/2', '70/40/2', '70/40/2']],
  [40, ['130/60/1', '130/60/1', '130/60/1', '130/60/1']],
])('%i stars go round the suits, for HP, then damage, then energy down to 1', (stars, kings) => {
  expect(kingsWith(stars)).toEqual(kings);
});

test('stars count in a creature that is benched later, and in its stakes, but not in a rival', () => {
  const referee = duel({ stars: 12, hand: cards('AS') });
  expect(stakesOf(referee.view(0), 'bench AS')).toBe('80 HP, hits for 50 with 3 energy');
  referee.play('bench AS');
  const [ana, bo] = referee.view(1).seats;
  expect(ana.bench[0]).toMatchObject({ hp: 80, power: 50, attackCost: 3, retreatCost: 2 });
  expect(bo.active).toMatchObject({ hp: 50, power: 30, attackCost: 3 });
  expect(guesses(referee, 1, 1)[0].seats.map(({ stars }) => stars)).toEqual([12, undefined]);
});

test('with inventions in play, a creature still stands until it has lost its stars’ HP too', () => {
  const match = createMatch({
    game: 'colosseum',
    seats: [{}, { stars: 4 }],
    inventions: ['thorns'],
    position: positionOf(
      { active: creature('QH', '2H 3H') },
      { active: creature('KD', '', { damage: 40 }) },
    ),
  });
  match.play('attack');
  expect(match.view(0).seats[1].active).toMatchObject({ hp: 70, damage: 60 });
});

test.each([
  [2, 'creatures with 20 more HP for Clubs and Diamonds'],
  [8, 'creatures with 20 more HP and 10 more damage'],
  [13, 'creatures with 20 more HP (40 for Clubs), 10 more damage and 1 less energy to attack'],
])('%i stars in words', (stars, words) => {
  expect(starsInWords(stars)).toBe(words);
});
