// Powers that a child might think up, each said in the game's general words.

const ONCE = { times: 1, per: 'game' };
const chosen = (of) => ({ word: 'chosen', of });
const nextToIt = (word) => ({ word, where: { word: 'next-to', to: 'it' } });
const power = (name, fields) => ({ name, holder: 'hero', ...fields });

export const IDEAS = {
  freeze: power('Freeze Ray', {
    when: 'instead-of-attacking',
    do: { word: 'miss-turn', target: chosen('rivals') },
    limit: ONCE,
  }),
  smash: power('Mega Punch', { when: 'attacks', may: true, do: 'double-hits', limit: ONCE }),
  pickpocket: power('Pickpocket', {
    when: 'knocks-back',
    do: [
      { word: 'drop', target: 'other', amount: 1 },
      { word: 'draw', target: 'it', amount: 1 },
    ],
  }),
  shield: power('Force Field', { when: 'would-be-wounded', chance: 'coin', do: 'prevent' }),
  speed: power('Super Speed', { when: 'wounds', do: { word: 'extra-turn', target: 'it' } }),
  grow: power('Grow Big', {
    when: 'wounds',
    do: { word: 'gain-hits', target: 'it', amount: 1, for: 'ever' },
  }),
  poison: power('Poison', {
    clauses: [
      { when: 'wounds', do: { word: 'mark', target: 'other', for: { word: 'turns', turns: 3 } } },
      { when: 'turn-start', marked: true, do: { word: 'hurt', target: 'it', amount: 1 } },
    ],
  }),
  gust: power('Big Wind', {
    when: 'turn-end',
    do: { word: 'push', target: { word: 'every', of: nextToIt('rivals') }, amount: 2 },
  }),
  doctor: power('Doctor', {
    when: 'instead-of-attacking',
    do: { word: 'heal', target: chosen('team-mates'), amount: 2 },
  }),
  revive: power('Wake Up', {
    when: 'used',
    do: { word: 'revive', target: chosen('fallen-mates'), amount: 2 },
    limit: ONCE,
  }),
  blink: power('Blink', {
    when: 'attacked',
    may: true,
    do: { word: 'jump', target: 'it', to: chosen({ word: 'squares-near', steps: 2 }) },
    limit: ONCE,
  }),
  boom: power('Boom', {
    when: 'would-fall',
    do: { word: 'hurt', target: { word: 'every', of: nextToIt('others') }, amount: 2 },
  }),
  thorns: power('Spikes', { when: 'attacked', do: { word: 'hurt', target: 'other', amount: 1 } }),
  boomerang: power('Boomerang', {
    when: 'used',
    do: { word: 'take-back', card: chosen('discards') },
    limit: ONCE,
  }),
  ghost: power('Invisible', {
    when: 'holds',
    do: { word: 'gain-safe', target: 'it', for: { word: 'turns', turns: 1 } },
  }),
};
