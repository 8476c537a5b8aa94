import type { OwnInvention } from '../../../../inventions/vocabulary.ts';

const A_BOSS = { word: 'rank', rank: 'boss' };

export const SHIPPED: readonly OwnInvention[] = [
  {
    id: 'bomb',
    name: 'Bomb',
    icon: 'unlit-bomb',
    holder: 'item',
    clauses: [
      {
        when: 'used',
        cost: [{ word: 'pay', points: 1 }],
        do: [{ word: 'hit', target: { word: 'every', of: { word: 'near', lengths: 1 } }, hits: 1 }],
        limit: { times: 1, per: 'game' },
      },
    ],
  },
  {
    id: 'bandage',
    name: 'Bandage',
    icon: 'bandage-roll',
    holder: 'item',
    clauses: [
      {
        when: 'used',
        cost: ['lay-down'],
        do: [
          {
            word: 'stand',
            target: { word: 'chosen', of: { word: 'friends', where: ['touches', 'prone'] } },
          },
        ],
      },
    ],
  },
  {
    id: 'tractor-beam',
    name: 'Tractor Beam',
    icon: 'ufo',
    flavour: 'The author’s portal, read to the letter.',
    holder: 'item',
    clauses: [
      {
        when: 'used',
        cost: [{ word: 'pay', points: 2 }, 'lay-down'],
        do: [
          {
            word: 'go',
            target: { word: 'chosen', of: 'all' },
            to: { word: 'chosen', of: 'hexes' },
          },
        ],
      },
    ],
  },
  {
    id: 'long-shot',
    name: 'Long Shot',
    icon: 'bullseye',
    holder: 'toy',
    clauses: [{ when: 'always', do: [{ word: 'more-gun-range', target: 'it', amount: 1 }] }],
  },
  {
    id: 'lucky',
    name: 'Lucky',
    icon: 'clover',
    holder: 'toy',
    clauses: [{ when: 'misses', do: ['roll-again'], limit: { times: 1, per: 'turn' } }],
  },
  {
    id: 'boss-hunt',
    name: 'Boss Hunt',
    icon: 'crowned-skull',
    holder: 'table',
    clauses: [
      {
        when: 'removed',
        if: [
          { ...A_BOSS, target: 'it' },
          { word: 'not-any', of: { word: 'yours', where: [A_BOSS] } },
        ],
        do: ['lose'],
      },
    ],
  },
];
