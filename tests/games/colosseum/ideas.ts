// Inventions of the kinds that children make up, each in general words alone.

const trainer = (rank) => ({ holder: { word: 'trainer', rank }, when: 'played' });
const face = (name) => ({ word: 'face', face: name });
const chosen = (of) => ({ word: 'chosen', of });
const ONCE_A_GAME = { times: 1, per: 'game' };

export const IDEAS = {
  freezeRay: {
    name: 'Freeze Ray',
    ...trainer(6),
    do: { word: 'gain-cannot-attack', target: 'rival-active', for: { word: 'turns', turns: 1 } },
  },
  megaPunch: {
    name: 'Mega Punch',
    holder: face('queen'),
    when: 'attacks',
    chance: 'coin',
    do: 'double',
  },
  pickpocket: { name: 'Pickpocket', ...trainer(3), do: { word: 'steal', amount: 1 } },
  forceField: {
    name: 'Force Field',
    holder: face('king'),
    when: 'would-be-hit',
    do: 'prevent',
    limit: ONCE_A_GAME,
  },
  timeWarp: { name: 'Time Warp', ...trainer(7), do: 'go-again', limit: ONCE_A_GAME },
  champion: {
    name: 'Champion',
    holder: 'table',
    when: 'wins-prize',
    do: [
      { word: 'gain-hp', target: 'it', amount: 20, for: 'ever' },
      { word: 'gain-damage', target: 'it', amount: 10, for: 'ever' },
    ],
  },
  vampire: {
    name: 'Vampire',
    holder: { word: 'suit', suit: 'hearts' },
    when: 'has-attacked',
    do: { word: 'heal', target: 'it', amount: 'amount' },
  },
  stinkBomb: {
    name: 'Stink Bomb',
    holder: face('jack'),
    when: 'arrives',
    do: { word: 'afflict', target: 'rival-active', status: 'poisoned' },
  },
  whirlwind: {
    name: 'Whirlwind',
    ...trainer(5),
    do: { word: 'send-home', target: chosen('rivals') },
  },
  nurse: {
    name: 'Nurse',
    holder: face('queen'),
    when: 'your-turn',
    do: { word: 'heal', target: chosen('yours'), amount: 10 },
    limit: { times: 1, per: 'turn' },
  },
  zombie: {
    name: 'Zombie',
    holder: face('king'),
    when: 'would-fall',
    do: 'prevent',
    limit: ONCE_A_GAME,
  },
  meteor: {
    name: 'Meteor',
    ...trainer(9),
    cost: { word: 'discard', target: chosen('hand') },
    do: { word: 'damage', target: { word: 'every', of: 'all' }, amount: 20 },
  },
  sniper: {
    name: 'Sniper',
    holder: face('queen'),
    when: 'in-place-of-attack',
    cost: { word: 'pay-energy', target: 'it', amount: 1 },
    do: { word: 'damage', target: chosen('rivals'), amount: 30 },
  },
};
