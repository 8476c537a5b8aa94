import type { Lesson } from '../../../web/tables/lesson.ts';
import type { ColosseumTypes } from '../rules/index.ts';

const PRIZES = ['9S', '3D', '5S', '6S'];
const LEARNERS_HAND = ['JH', 'JS', '4H', '4C', '9D'];
const COACHS_HAND = ['JC', 'JD', '2S', '3S', '7S'];

export const lesson: Lesson<ColosseumTypes> = {
  rules: { prizes: 2 },
  steps: [
    {
      say: 'Jacks, Queens, Kings and Aces are creatures. Tap the Jack of Hearts, then the Active spot.',
      opening: [...PRIZES, ...LEARNERS_HAND, ...COACHS_HAND],
      moves: [{ move: 'active JH' }],
    },
    {
      say: 'Spare creatures wait on your bench. Tap the Jack of Spades, then the bench.',
      moves: [{ move: 'bench JS' }],
    },
    {
      say: 'That is your team. Tap Ready. The coach sets up too, and a coin picks who starts.',
      moves: [
        { move: 'ready' },
        { move: 'active JC' },
        { move: 'bench JD' },
        { move: 'ready', chance: [0] },
      ],
    },
    {
      say: 'Attacks need energy of the same suit, so Clubs will not do. Tap the 4 of Hearts, then the Jack of Hearts.',
      moves: [{ move: 'energy 4H JH' }],
    },
    {
      say: 'Number cards are also Trainers. Tap the 9, then PlusPower, to hit harder.',
      moves: [{ move: 'play 9D' }],
    },
    {
      say: 'Hearts beat Clubs, so you do 10 more. Tap Attack! A knock-out wins you a prize card.',
      moves: [
        { move: 'attack', chance: ['9S'] },
        { move: 'promote JD', chance: ['8S'] },
        { move: 'end', chance: ['QH'] },
      ],
    },
    {
      say: 'The next card of the same suit makes a creature stronger. Tap the Queen, then the Jack of Hearts.',
      moves: [{ move: 'evolve QH JH' }],
    },
    {
      say: 'Your prize was another PlusPower. Play it, then attack to take your last prize!',
      moves: [{ move: 'play 9S' }, { move: 'attack' }],
    },
  ],
  farewell:
    'Take all your prizes, or knock out every creature, and you win. Tap any card to see what it does.',
};
