import { expect, test } from 'vitest';
import { fitCards } from '../../../src/web/tables/card-rows/fit.ts';
import { poseOf } from '../../../src/games/colosseum/table/poses.ts';
import { describeThrow } from '../../../src/games/colosseum/table/throw-words.ts';
import { creature, duel } from './support.ts';

test.each([
  { width: 352, height: 91 },
  { width: 230, height: 215 },
  { width: 800, height: 160 },
])('in %j, cards of any number lie side by side, each big enough to tap', (room) => {
  for (let cards = 1; cards <= 40; cards++) {
    const { width, height, columns, places } = fitCards(cards, room);
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(columns * width).toBeLessThanOrEqual(room.width);
    expect(Math.ceil(places / columns) * height).toBeLessThanOrEqual(room.height);
    expect(places).toBeGreaterThanOrEqual(Math.min(cards, 14));
  }
});

test.each([
  [
    'retreat JS',
    [],
    "Ana's Queen of Hearts is confused, and tries to retreat",
    'On heads it gets away, and on tails it stays',
  ],
  [
    'attack',
    [],
    "Ana's Queen of Hearts is confused, and attacks Bo's King of Clubs",
    'On heads it hits for 30, and on tails it hits itself for 20',
  ],
  [
    'attack',
    ['heads'],
    "Ana's Queen of Hearts hits Bo's King of Clubs for 30",
    'Heads adds Confusion',
  ],
])(
  'a real coin for %s, after %j, says who fights and what is needed',
  (move, earlier, what, needs) => {
    const referee = duel(
      { active: creature('JH QH', '2H', { status: ['confused'] }), bench: [creature('JS')] },
      { active: creature('KC') },
    );
    expect(describeThrow(referee.view(0), move, earlier, referee.names)).toEqual({ what, needs });
  },
);

test('the attacker lunges, the beaten creature falls, and the winner celebrates', () => {
  const referee = duel({ active: creature('AH', '2H 3H 4H 5H') }, { active: creature('JC') });
  referee.play('attack');
  const { view, events } = referee.step(0);
  const motions = (seat, top) =>
    [...events, undefined].flatMap((event) => poseOf(view, seat, top, event).motion ?? []);

  expect(motions(0, 'AH')).toEqual(['lunge', 'hop', 'cheer']);
  expect(motions(1, 'JC')).toEqual(['fall']);
});
