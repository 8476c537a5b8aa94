import { describe, expect, test } from 'vitest';
import { didYouMean } from '../../src/engine/words.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { chartsOf, recordOf, rulesLinesOf, tablesOf } from '../../src/lab/index.ts';
import { run } from './support.ts';

const compare = (terms: object) => run({ kind: 'compare', games: 4, ...terms });
const both = (seat: object) => [seat, seat];
const hero = (life: number) => ({
  attacks: ['hand', 'stealth', 'distance', 'charge'],
  defences: ['cunning', 'dodge', 'hardiness', 'shield'],
  life,
});
const carpet = (fixed: object, change: object, seats?: object[]) => {
  const against = { turnLimit: 3, ...fixed };
  return { game: 'carpet', against, rules: { ...against, ...change }, seats };
};

describe('pairs that are the same, move for move', () => {
  test.each([
    [
      { game: 'challenge', rules: { elementalBonus: 40 } },
      'Elemental bonus makes no difference here: Elemental attack is off, and it needs elementalAttack=true.',
    ],
    [
      { game: 'challenge', rules: { deckSize: 7 }, seats: both({ deckSize: 3 }) },
      'Deck size makes no difference here: every seat has its own setting for deckSize, which overrides it.',
    ],
    [
      { game: 'sky-ace', rules: { life: 8 }, seats: both({ hero: hero(2) }) },
      'Starting life makes no difference here: every hero has its own life, which overrides it.',
    ],
    [
      carpet({}, { bossDie: 20 }, both({ figures: { boss: { die: 6 } } })),
      'Boss die makes no difference here: every Boss has its own, which overrides it.',
    ],
    [
      carpet({ battlefield: '13x25, 2 sides' }, { columns: 9 }),
      'Columns makes no difference here: the battlefield is drawn on 13 columns, and the floor never has fewer.',
    ],
    [
      carpet({ items: ['blade'] }, { armourBonus: 5 }),
      'Armour bonus makes no difference here: there is no armour among the items.',
    ],
    [{ rules: { turnLimit: 500 } }, 'No game lasted until either turn limit.'],
    [{ game: 'challenge', seatChanges: { '1.deckSize': 5 } }, 'Both sides have the same rules.'],
  ])('are counted and explained: %#', async (terms, reason) => {
    const { identical, sentences } = await compare(terms);
    expect(identical).toBe(4);
    expect(sentences).toEqual([
      'No change: all 4 pairs of games were the same, move for move.',
      reason,
    ]);
  });

  test('are those whose records have the same moves and result', async () => {
    const { identical, trial } = await compare({ rules: { suddenDeath: true }, games: 40 });
    const story = (number: number) => {
      const { opening, moves, result } = recordOf(trial, number);
      return JSON.stringify([opening, moves, result]);
    };
    const pairs = Array.from(
      { length: 40 },
      (_, round) => story(2 * round + 1) === story(2 * round + 2),
    );
    expect(identical).toBe(pairs.filter(Boolean).length);
    expect(new Set(pairs).size).toBe(2);
  });

  test('an idle option is named even when another changes the games', async () => {
    const rules = { elementalBonus: 40, deckSize: 3 };
    const { identical, sentences } = await compare({ game: 'challenge', rules });
    expect(identical).toBe(0);
    expect(sentences.join()).toContain('Elemental bonus makes no difference here');
  });
});

test.each([1, 2, 5, 12])('%i games give no impossible range', async (games) => {
  const findings = await compare({ rules: { suddenDeath: true }, bots: ['easy'], games });
  const shares = findings.differences.filter(({ unit }) => unit !== 'mean');
  const ends = shares.flatMap(({ interval }) => interval.map(Math.abs));
  expect(Math.max(...ends)).toBeLessThanOrEqual(1);
  expect(JSON.stringify(tablesOf(findings))).not.toMatch(/[−+]\d{3}/);
  const drawn = chartsOf(findings).flatMap((chart) =>
    chart.type === 'ranges' ? chart.points : [],
  );
  expect(drawn.filter(({ interval }) => interval.some((end) => Math.abs(end) > 5))).toEqual([]);
});

test.each([
  ['colosseum', [{ prizes: 6 }, {}], 'Prizes for Player 1: 6'],
  ['sky-ace', [{ name: 'Ana', hero: 'slaymaster' }, {}], 'Hero for Ana: Slaymaster'],
  ['sky-ace', [{ team: 1 }, {}, { team: 1 }], 'Team: Player 1 and Player 3'],
  ['carpet', [{}, { figures: { boss: { die: 4 } } }], 'Boss die for Player 2: 4'],
])("in %s, a seat's own settings are not called the usual rules", async (game, seats, text) => {
  const findings = await compare({ game, seats, games: 1 });
  expect(rulesLinesOf(findings)).toEqual([`Before – ${text}.`, `After – ${text}.`]);
});

test('a stalemate is called one, and is not called fair', async () => {
  const { sentences } = await run({ rules: { turnLimit: 4 }, bots: ['easy'], games: 20 });
  expect(sentences[0]).toBe(
    'It is a stalemate: nobody had won any of the games when the limit of 4 turns ran out.',
  );
  expect(sentences.join()).not.toMatch(/Going first|Skill|drawn/);
});

test('bots that are the same share one score', async () => {
  const rowsOf = (findings) => tablesOf(findings)[0].rows.map(([name]) => name);
  const alike = await run({ games: 21 });
  expect(alike.bots.map(({ score }) => score)).toEqual([0.5, 0.5]);
  expect(rowsOf(alike)).toEqual(['First mover', 'Player 1', 'Player 2']);

  const mixed = await run({ game: 'challenge', bots: ['random', 'easy', 'random'], games: 21 });
  expect(mixed.bots[0]).toEqual(mixed.bots[2]);
  expect(rowsOf(mixed).slice(-2)).toEqual(['Each random bot', 'The easy bot']);
});

test.each([
  ['sky-ace', [{}, { hero: 'slaymaster' }], ['Player 1', 'Slaymaster']],
  ['sky-ace', both({ hero: 'frostbite' }), ['Frostbite 1', 'Frostbite 2']],
  ['sky-ace', [{ name: 'Ana', hero: 'frostbite' }, {}], ['Ana', 'Player 2']],
  [
    'carpet',
    [{ figures: { boss: { toy: { id: 'rex', name: 'Rex' } } } }, {}],
    ['Team Rex', 'Player 2'],
  ],
])('in %s a seat is named after what it brings: %#', async (game, seats, names) => {
  const findings = await run({ game, seats, rules: { turnLimit: 2 }, games: 1 });
  expect(findings.seats.map(({ name }) => name)).toEqual(names);
});

test('two letters of a short word may be swapped', () => {
  expect(didYouMean('gnu', ['melee', 'gun'])).toBe(' Did you mean "gun"?');
});

test.each([
  ['evilBill', ''],
  ['x', ''],
  ['bananas', ''],
  ['prises', ' Did you mean "prizes"?'],
  ['prizeCount', ' Did you mean "prizes"?'],
  ['hand', ' Did you mean "handLimit"?'],
])('%s gets a suggestion only if an option is like it', (word, hint) => {
  expect(didYouMean(word, Object.keys(findGame('colosseum').options))).toBe(hint);
});
