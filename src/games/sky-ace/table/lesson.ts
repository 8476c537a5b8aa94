import type { Lesson } from '../../../web/tables/lesson.ts';
import type { Hero } from '../rules/hero.ts';
import type { SkyAceTypes } from '../rules/index.ts';

const PRACTICE_ROBOT: Hero = {
  name: 'Practice Robot',
  emblem: 'vintage-robot',
  attacks: ['hand', 'distance', 'charge', 'stealth'],
  defences: ['shield', 'hardiness', 'dodge', 'cunning'],
  life: 4,
  flavour: { hand: 'A boxing glove on a spring' },
};

export const lesson: Lesson<SkyAceTypes> = {
  seats: [{ hero: 'comet-kid' }, { hero: PRACTICE_ROBOT }],
  steps: [
    {
      say: 'Heroes walk on cards. Black cards go on black squares. Tap the 4, then the lit square.',
      position: {
        board: { '0,0': { card: '3H', owner: 0 }, '1,0': { card: '8S', owner: 1 } },
        seats: [
          { at: '0,0', hand: ['4S', '2D', '6H', 'KD', '5C', '9H'] },
          { at: '1,0', hand: ['QH', '10C'] },
        ],
      },
      moves: [{ move: 'move 4S 0,1' }],
    },
    {
      say: 'From this corner you Charge! Each even card is a hit. So are the cards under you both. Tap Attack.',
      moves: [
        { move: 'attack 1 2D 6H' },
        { move: 'block', chance: ['JS', 'QD', 'JH'] },
        { move: 'move QH 0,0' },
        { move: 'attack 0 10C' },
      ],
    },
    {
      say: 'Look out! Every two hits cost one life. Your red Jack can stop one of them. Tap Block.',
      moves: [{ move: 'block JH', chance: ['3S', '7D', 'KC'] }],
    },
    {
      say: 'You can also push. Tap the black Jack, then the square behind the robot.',
      moves: [{ move: 'knockback JS 1' }],
    },
    {
      say: 'Straight ahead, you hit with Jacks, Queens and Kings. That is four hits. Attack, and win!',
      moves: [{ move: 'attack 1 QD KC KD' }, { move: 'block' }],
    },
  ],
  farewell:
    'Each side of an enemy gives a different attack, so pick the square with the most hits. The last hero standing wins.',
};
