import type { OwnInvention } from '../../../../inventions/vocabulary.ts';

const A_HEART = { word: 'chosen', of: { word: 'hand', where: [{ word: 'card', sort: 'hearts' }] } };

export const SHIPPED: readonly OwnInvention[] = [
  {
    id: 'healing-factor',
    name: 'Healing Factor',
    icon: 'heart-plus',
    holder: 'hero',
    clauses: [
      {
        when: 'instead-of-attacking',
        cost: [{ word: 'discard', card: A_HEART }],
        do: [{ word: 'heal', target: 'it', amount: 1 }],
      },
    ],
  },
  {
    id: 'brute',
    name: 'Brute',
    icon: 'muscle-up',
    holder: 'hero',
    clauses: [
      {
        when: 'always',
        do: [
          { word: 'more-life', target: 'it', amount: 3 },
          { word: 'less-hand', target: 'it', amount: 4 },
        ],
      },
    ],
  },
  {
    id: 'second-wind',
    name: 'Second Wind',
    icon: 'heart-wings',
    holder: 'hero',
    clauses: [{ when: 'would-fall', do: ['prevent'], limit: { times: 1, per: 'game' } }],
  },
  {
    id: 'rage',
    name: 'Rage',
    icon: 'enrage',
    holder: 'table',
    clauses: [
      {
        when: 'always',
        if: [{ word: 'life', target: 'it', is: 'at-most', life: 2 }],
        do: [{ word: 'more-hits', target: 'it', amount: 1 }],
      },
    ],
  },
];
