import type { Phrase } from '../../../../engine/invention.ts';
import type { OwnInvention } from '../../../../inventions/vocabulary.ts';

const shows = (target: string, rank: number): Phrase => ({
  word: 'compare',
  left: { word: 'facing-rank', target },
  is: 'exactly',
  right: rank,
});

export const REVERSE: OwnInvention = {
  id: 'reverse',
  name: 'Reverse',
  icon: 'back-forth',
  holder: 'table',
  clauses: [{ when: 'always', do: [{ word: 'captures-higher', target: 'it' }] }],
};

export const SHIPPED: readonly OwnInvention[] = [
  REVERSE,
  {
    id: 'fallen-ace',
    name: 'Fallen Ace',
    icon: 'card-ace-spades',
    holder: 'table',
    clauses: [
      {
        when: 'always',
        if: [shows('it', 1), shows('other', 10)],
        do: [{ word: 'beats-any', target: 'it' }],
      },
    ],
  },
  {
    id: 'ascension',
    name: 'Ascension',
    icon: 'upgrade',
    holder: 'table',
    clauses: [
      {
        when: 'always',
        do: [
          {
            word: 'more-rank',
            target: 'it',
            amount: {
              word: 'for-each',
              each: 1,
              of: { word: 'others', where: [{ word: 'shares-element', with: 'it' }] },
            },
          },
        ],
      },
    ],
  },
  {
    id: 'stubborn',
    name: 'Stubborn',
    icon: 'donkey',
    holder: 'toy',
    clauses: [{ when: 'would-be-captured', do: ['prevent'], limit: { times: 1, per: 'game' } }],
  },
];
