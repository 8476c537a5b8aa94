import { STARTER_CHARACTERS } from '../../../collection/starter.ts';
import type { Lesson } from '../../../web/tables/lesson.ts';
import type { TriadTypes } from '../rules/index.ts';

export const lesson: Lesson<TriadTypes> = {
  steps: [
    {
      say: 'A corner hides small numbers. Tap Old Smoky the dragon, then the bottom left cell.',
      position: {
        cards: Object.fromEntries(STARTER_CHARACTERS.map((toy) => [toy.id, toy])),
        seats: [
          { hand: ['old-smoky', 'foxglow', 'clover', 'hootle', 'mudge'] },
          { hand: ['rollo', 'bleep', 'wick', 'inky', 'puff'] },
        ],
      },
      moves: [{ move: 'place old-smoky 7' }, { move: 'place rollo 3' }],
    },
    {
      say: 'Where cards touch, the bigger number wins. Put your fox’s 7 next to Rollo’s 3.',
      moves: [{ move: 'place foxglow 2' }, { move: 'place bleep 5' }],
    },
    {
      say: 'The Coach took your fox! A means 10. Put your rabbit’s A next to Bleep’s 5.',
      moves: [{ move: 'place clover 6' }, { move: 'place inky 8' }],
    },
    {
      say: 'A lit cell says what you would take. Tap your owl, then the bottom right cell.',
      moves: [{ move: 'place hootle 9' }, { move: 'place puff 4' }],
    },
    {
      say: 'Fill the last cell. Whoever owns more cards wins!',
      moves: [{ move: 'place mudge 1' }],
    },
  ],
  farewell:
    'Own more than five cards when the board is full, and you win. House rules add Same, Plus and more.',
};
