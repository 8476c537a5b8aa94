import type { Lesson } from '../../../web/tables/lesson.ts';
import type { CarpetTypes } from '../rules/index.ts';

export const lesson: Lesson<CarpetTypes> = {
  rules: { bossCount: 0, generalCount: 1, normalCount: 1, columns: 7, rows: 11, items: ['blade'] },
  seats: [
    { figures: { general1: { toy: 'snapdragon' }, normal1: { toy: 'waddles' } } },
    { figures: { general1: { toy: 'jangles' }, normal1: { toy: 'nipper' } } },
  ],
  steps: [
    {
      say: 'Drag Snapdragon, your big plant, to the blue ring. Little friends come along for free!',
      position: {
        floor: { blade: 'c6' },
        seats: [
          { figures: { general1: { at: 'd2', weapon: 'melee' }, normal1: { at: 'e2' } } },
          {
            figures: {
              general1: { at: 'd11', weapon: 'melee' },
              normal1: { at: 'd8', weapon: 'melee' },
            },
          },
        ],
      },
      moves: [{ move: 'move general1 d5' }, { move: 'follow normal1 e5' }],
    },
    {
      say: 'Snapdragon is touching a sword. Tap the sword to pick it up. It helps you hit.',
      moves: [{ move: 'take general1 blade' }],
    },
    {
      say: 'Waddles the penguin can shoot. Drag Waddles onto the crab. Roll 4 or more to knock it over!',
      moves: [{ move: 'attack normal1 normal1', chance: [5] }],
    },
    {
      say: 'The crab is lying down. One more hit and it is out. Shoot it again!',
      moves: [{ move: 'attack normal1 normal1', chance: [4] }],
    },
    {
      say: 'Moves and attacks use up your points, the blue dots. You get more next turn. Tap End turn.',
      moves: [
        { move: 'end' },
        { move: 'move general1 d8' },
        { move: 'move general1 d6' },
        { move: 'attack general1 general1', chance: [6] },
        { move: 'end' },
      ],
    },
    {
      say: 'Ouch! Snapdragon fell over. Tap Snapdragon, then tap Stand up.',
      moves: [{ move: 'stand general1' }],
    },
    {
      say: 'Now drag Snapdragon onto the skeleton. It takes two hits, so keep going!',
      moves: [
        { move: 'attack general1 general1', chance: [4] },
        { move: 'attack general1 general1', chance: [7] },
      ],
    },
  ],
  farewell:
    'Knock the whole other team out, and you win. A very big roll is two hits at once. Tap any toy or item to see what it does.',
};
