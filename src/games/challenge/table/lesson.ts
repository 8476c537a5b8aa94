import { STARTER_TOYS } from '../../../collection/starter.ts';
import type { Lesson } from '../../../web/tables/lesson.ts';
import type { ChallengeTypes } from '../rules/index.ts';

const LEARNERS = ['old-smoky', 'flitter', 'clover', 'egg-timer'];
const COACHES = ['tin-tom', 'big-pebble', 'wick', 'rollo'];
const SPARES = ['puff', 'inky'];

const toys = STARTER_TOYS.filter(({ id }) => [...LEARNERS, ...COACHES, ...SPARES].includes(id));

export const lesson: Lesson<ChallengeTypes> = {
  steps: [
    {
      say: 'Dare the Coach to beat your biggest number. Tap Old Smoky the dragon, then Attack.',
      position: {
        cards: Object.fromEntries(toys.map((toy) => [toy.id, toy])),
        seats: [{ deck: LEARNERS }, { deck: COACHES }],
      },
      moves: [
        { move: 'challenge 1 attack old-smoky' },
        { move: 'respond tin-tom' },
        { move: 'challenge 0 defence big-pebble' },
      ],
    },
    {
      say: 'Now the Coach calls Defence, and yours is low! Tap the Egg Timer, then Switch, then Agility.',
      moves: [{ move: 'switch egg-timer agility' }],
    },
    {
      say: 'An item changes the stat, once. Now tap speedy Flitter, then Answer.',
      moves: [{ move: 'respond flitter' }],
    },
    {
      say: 'The smaller number rests for good. Your turn: tap Flitter, then Agility.',
      moves: [
        { move: 'challenge 1 agility flitter' },
        { move: 'respond rollo' },
        { move: 'challenge 0 luck wick' },
      ],
    },
    {
      say: 'All-in adds 10, but your card rests after. Tap lucky Clover, then All-in, to be sure!',
      moves: [{ move: 'respond clover all-in' }],
    },
  ],
  farewell:
    'Be the last with a card, and you win. Tap a rival to see what they have shown, and what they might hold.',
};
