import type { OwnInvention } from '../../../../inventions/vocabulary.ts';

const ONCE = { times: 1, per: 'game' } as const;

export const SHIPPED: readonly OwnInvention[] = [
  {
    id: 'tie-breaker',
    name: 'Tie-breaker',
    icon: 'scales',
    holder: 'toy',
    clauses: [{ when: 'always', do: [{ word: 'wins-ties', target: 'it' }] }],
  },
  {
    id: 'topsy-turvy',
    name: 'Topsy-turvy',
    icon: 'spinning-top',
    holder: 'toy',
    clauses: [
      {
        when: 'answers',
        may: true,
        do: [{ word: 'gain-lower-wins', target: 'it', for: 'this-turn' }],
        limit: ONCE,
      },
    ],
  },
  {
    id: 'phoenix',
    name: 'Phoenix',
    icon: 'condor-emblem',
    holder: 'toy',
    clauses: [{ when: 'would-rest', do: ['prevent'], limit: ONCE }],
  },
  {
    id: 'wildfire',
    name: 'Wildfire',
    icon: 'burning-forest',
    holder: 'table',
    clauses: [
      {
        when: 'always',
        if: [
          { word: 'element', target: 'it', element: 'fire' },
          { word: 'element', target: 'other', element: 'life' },
        ],
        do: [{ word: 'more-stats', target: 'it', amount: 15 }],
      },
    ],
  },
  {
    id: 'spoils',
    name: 'Spoils',
    icon: 'swap-bag',
    holder: 'table',
    clauses: [
      {
        when: 'would-rest',
        if: [{ word: 'beaten', target: 'it' }],
        do: [{ word: 'join', target: 'it', side: 'winner' }],
      },
    ],
  },
];
