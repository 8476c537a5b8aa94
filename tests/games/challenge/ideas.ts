// What a child might make up for Challenge, in the words that it has.

const ONCE = { times: 1, per: 'game' };
const power = (name, clause) => ({ name, holder: 'toy', heldBy: [{ toy: 'ember' }], ...clause });

/** Each is Ember's. */
export const IDEAS = {
  freezeRay: power('Freeze Ray', {
    when: 'battles',
    may: true,
    do: { word: 'gain-powerless', target: 'other', for: 'this-turn' },
    limit: ONCE,
  }),
  copycat: power('Copycat', {
    when: 'always',
    do: [
      { word: 'copies', target: 'it' },
      { word: 'more-stats', target: 'it', amount: 5 },
    ],
  }),
  doubleTrouble: power('Double Trouble', {
    when: 'always',
    if: { word: 'last-card', target: 'it' },
    do: { word: 'doubled', target: 'it' },
  }),
  pickpocket: power('Pickpocket', {
    when: 'wins',
    do: { word: 'snatch', target: { word: 'random', of: 'rival-hidden' } },
    limit: ONCE,
  }),
  shield: power('Shield', {
    when: 'would-rest',
    if: { word: 'not-beaten', target: 'it' },
    do: 'prevent',
  }),
  goAgain: power('Go Again', { when: 'wins', do: 'go-again' }),
  growth: power('Growth', {
    when: 'wins',
    do: { word: 'gain-stats', target: 'it', amount: 10, for: 'ever' },
  }),
  poison: power('Poison', {
    clauses: [
      { when: 'beaten', do: { word: 'mark', target: 'other', for: 'ever' } },
      {
        when: 'turn-start',
        marked: true,
        do: { word: 'lose-stats', target: 'it', amount: 20, for: 'ever' },
      },
    ],
  }),
  kaboom: power('Kaboom', { when: 'beaten', do: { word: 'rest', target: 'other' } }),
  alarmClock: power('Alarm Clock', {
    when: 'use',
    do: { word: 'wake', target: { word: 'chosen', of: 'your-resting' } },
    limit: ONCE,
  }),
  xRay: power('X-ray Eyes', {
    when: 'wins',
    do: { word: 'reveal', target: { word: 'every', of: 'rival-hidden' } },
  }),
  myRules: power('My Rules', { when: 'answers', do: { word: 'switch-stat', stat: 'attack' } }),
  king: power('King', { when: 'rests', do: 'lose' }),
};
