// What a child might make up, said in the game's general words.

const every = (of) => ({ word: 'every', of });
const chosen = (of) => ({ word: 'chosen', of });
const pay = (points) => ({ word: 'pay', points });
const ONCE = { times: 1, per: 'game' };
const NEXT_TURN = { word: 'turns', turns: 1 };

export const IDEAS = {
  freeze: {
    name: 'Freeze Ray',
    holder: 'item',
    when: 'has-hit',
    do: [
      { word: 'gain-cannot-move', target: 'other', for: NEXT_TURN },
      { word: 'gain-cannot-attack', target: 'other', for: NEXT_TURN },
    ],
  },
  double: { name: 'Mega Hammer', holder: 'item', when: 'hits', do: ['double'] },
  steal: {
    name: 'Magnet',
    holder: 'item',
    when: 'used',
    cost: [pay(1), 'lay-down'],
    do: [{ word: 'grab', item: chosen('rival-items') }],
  },
  shield: { name: 'Bubble', holder: 'toy', when: 'would-be-hit', chance: 'coin', do: ['prevent'] },
  again: {
    name: 'Sugar Rush',
    holder: 'item',
    when: 'used',
    do: [{ word: 'extra-points', points: 5 }],
    limit: ONCE,
  },
  grows: {
    name: 'Hungry',
    holder: 'toy',
    when: 'removes',
    do: [{ word: 'gain-attack', target: 'it', amount: 2, for: 'ever' }],
  },
  poison: {
    name: 'Poison',
    holder: 'item',
    clauses: [
      {
        when: 'used',
        cost: [pay(1), 'lay-down'],
        do: [{ word: 'mark', target: chosen('in-reach'), for: { word: 'turns', turns: 3 } }],
      },
      { when: 'turn-end', marked: true, do: [{ word: 'hit', target: 'it', hits: 1 }] },
    ],
  },
  push: {
    name: 'Big Boot',
    holder: 'item',
    when: 'has-hit',
    do: [{ word: 'push', target: 'other', hexes: 3 }],
  },
  heal: {
    name: 'Mummy Kiss',
    holder: { word: 'rank', rank: 'boss' },
    when: 'turn-start',
    do: [{ word: 'heal', target: every({ word: 'friends', where: ['touches'] }) }],
  },
  revive: {
    name: 'Magic Egg',
    holder: 'item',
    when: 'used',
    cost: [pay(2)],
    do: [
      {
        word: 'revive',
        target: chosen('fallen'),
        to: chosen({ word: 'hexes-touching', figure: 'it' }),
      },
    ],
    limit: ONCE,
  },
  explodes: {
    name: 'Kaboom',
    holder: 'toy',
    when: 'removed',
    do: [{ word: 'remove', target: every('touching') }],
  },
  invisible: {
    name: 'Cloak',
    holder: 'item',
    when: 'always',
    if: [{ word: 'not-touches', target: 'other' }],
    do: [{ word: 'cannot-be-attacked', target: 'it' }],
  },
  curse: {
    name: 'Stinky Sock',
    holder: 'item',
    when: 'turn-start',
    do: [{ word: 'hit', target: 'it', hits: 2 }],
  },
};
