import type { OwnInvention } from '../../../../inventions/vocabulary.ts';

export const SHIPPED: readonly OwnInvention[] = [
  {
    id: 'revive',
    name: 'Revive',
    icon: 'angel-wings',
    holder: { word: 'trainer', rank: '10' },
    clauses: [
      {
        when: 'played',
        do: [{ word: 'revive', target: { word: 'chosen', of: 'discarded-creatures' } }],
      },
    ],
  },
  {
    id: 'gamble',
    name: 'Gamble',
    icon: 'coinflip',
    holder: { word: 'trainer', rank: '2' },
    clauses: [{ when: 'played', chance: 'coin', do: [{ word: 'draw', amount: 4 }] }],
  },
  {
    id: 'no-oak',
    name: 'No Oak',
    icon: 'interdiction',
    holder: { word: 'trainer', rank: '7' },
    clauses: [],
  },
  {
    id: 'sleep',
    name: 'Sleep',
    icon: 'night-sleep',
    holder: { word: 'effect', suit: 'hearts' },
    clauses: [
      {
        when: 'effect',
        if: [{ word: 'not-beaten', target: 'other' }],
        do: [{ word: 'mark', target: 'other', for: 'ever' }],
      },
      {
        when: 'always',
        marked: true,
        do: [
          { word: 'cannot-attack', target: 'it' },
          { word: 'cannot-retreat', target: 'it' },
        ],
      },
      { when: 'turn-start', marked: true, chance: 'coin', do: [{ word: 'unmark', target: 'it' }] },
    ],
  },
  {
    id: 'thorns',
    name: 'Thorns',
    icon: 'thorny-vine',
    holder: { word: 'face', face: 'king' },
    clauses: [{ when: 'damaged', do: [{ word: 'damage', target: 'other', amount: 10 }] }],
  },
  {
    id: 'last-stand',
    name: 'Last Stand',
    icon: 'fist',
    holder: 'table',
    clauses: [
      {
        when: 'always',
        if: [{ word: 'behind', target: 'it' }],
        do: [{ word: 'more-damage', target: 'it', amount: 10 }],
      },
    ],
  },
];
