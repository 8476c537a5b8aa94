import { describe, expect, test } from 'vitest';
import { houseRulesOf, readHouseRules } from '../../src/engine/house-rules.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import triad from '../../src/games/triad/index.ts';
import { createMatch, games, HomebrawlError, loadMatch } from '../../src/index.ts';
import { evenPool } from '../games/triad/support.ts';
import { throughJson, thrownBy } from '../support/play.ts';

const SNATCH = {
  name: 'Snatch',
  holder: 'table',
  when: 'placed',
  do: [{ word: 'capture', target: { word: 'random', of: 'rivals' } }],
};
const start = (...inventions) => createMatch({ game: 'triad', seed: 1, inventions });
const readBack = (invention) => start(invention).view(null).rules.inventions[0];
const shipped = (id) =>
  games.find((game) => game.id === 'triad').inventions.find((invention) => invention.id === id);

function nested(depth) {
  return depth === 0 ? 'it' : { word: 'every', of: nested(depth - 1) };
}

describe('an invention from a stranger is refused, by name and place', () => {
  const boost = (target, amount = 1) => ({ word: 'gain-rank', target, amount, for: 'ever' });
  const looped = { ...SNATCH, do: [] };
  looped.do.push(looped);

  test.each([
    [
      'an unknown step',
      { do: ['captur'] },
      'clauses.0.do.0 is "captur", which is no step in this game. Did you mean "capture"?',
    ],
    ['an unknown moment', { when: 'plaiced' }, 'clauses.0.when is "plaiced", which is no moment'],
    ['an unknown holder', { holder: 'constructor' }, 'holder is "constructor", which is no holder'],
    ['a missing target', { do: ['capture'] }, 'clauses.0.do.0.target is missing.'],
    [
      'a stray blank',
      { do: [{ ...boost('it'), amont: 2 }] },
      'has "amont", which "gain-rank" does not take. Did you mean "amount"?',
    ],
    [
      'too great an amount',
      { do: [boost('it', 99)] },
      'do.0.amount must be a whole number from 1 to 9, not 99.',
    ],
    ['a target of the wrong kind', { do: [boost('your-side')] }, 'this needs one card'],
    ['a target that the moment lacks', { do: [boost('other')] }, 'which means nothing at "placed"'],
    ['"it" where there is none', { when: 'turn-start', do: [boost('it')] }, 'needs a piece'],
    [
      'a question where play cannot stop',
      { when: 'placing', may: true, do: [boost('it')] },
      'clauses.0.may asks',
    ],
    ['luck in a standing rule', { when: 'always', chance: 'coin' }, 'chance needs a moment'],
    ['no steps', { do: [] }, 'clauses.0.do is empty'],
    [
      'too many steps',
      { do: Array(5).fill(boost('it')) },
      'clauses.0.do must list at most 4, not 5.',
    ],
    ['a stray field', { run: 'process.exit()' }, 'has a field "run" that does not belong there'],
    ['too deep a phrase', { do: [boost(nested(30))] }, '"do" is nested more than 14 deep'],
    ['a phrase that holds itself', looped, '"do" is nested more than 14 deep'],
    ['a million values', { do: Array(1_000_000).fill('win') }, 'over 500 values'],
    ['a toy that a table rule cannot have', { heldBy: [{ toy: 'rex' }] }, 'heldBy names a toy'],
    ['another game', { game: 'carpet' }, 'is for "carpet", not "triad"'],
    ['a newer format', { format: 2 }, 'Update Homebrawl'],
  ])('%s', (_, changes, message) => {
    const refusal = thrownBy(() => start({ ...SNATCH, ...changes }));
    expect(refusal).toBeInstanceOf(HomebrawlError);
    expect(refusal.message).toContain('"Snatch"');
    expect(refusal.message).toContain(message);
  });

  test('two with one id, an unknown id, too many, and no list', () => {
    expect(() => start(SNATCH, { ...SNATCH, id: 'snatch', name: 'Grab' })).toThrow(
      'The inventions "Snatch" and "Grab" both have the id "snatch".',
    );
    expect(() => start('revers')).toThrow('no invention "revers". Did you mean "reverse"?');
    expect(() => start(...Array(41).fill('reverse'))).toThrow('can have 40 inventions');
    expect(() => createMatch({ game: 'triad', inventions: 'reverse' })).toThrow('must be a list');
  });

  test('a table rule as a toy’s power', () => {
    const pool = evenPool('abcde', 5, { powers: [shipped('reverse')] });
    expect(() => createMatch({ game: 'triad', seats: [{ pool }, {}] })).toThrow(
      'In the invention "Reverse", holder is "table", so no toy or hero can have it as a power.',
    );
  });
});

test('one that is typed loosely is the same as a clean one', () => {
  const typed = {
    name: ' Big Brother ',
    holder: 'Toy',
    when: 'Placed',
    do: { word: 'Gain-Rank', target: { word: 'it' }, amount: '2', for: 'ever' },
    limit: { times: '1', per: 'game' },
    flavour: null,
  };
  expect(readBack(typed)).toEqual({
    format: 1,
    game: 'triad',
    id: 'big-brother',
    name: 'Big Brother',
    holder: 'toy',
    clauses: [
      {
        when: 'placed',
        do: [{ word: 'gain-rank', target: 'it', amount: 2, for: 'ever' }],
        limit: { times: 1, per: 'game' },
      },
    ],
  });
});

test('a name stays text', () => {
  const invention = {
    ...SNATCH,
    name: '\u001b[2J{it} $&',
    do: [{ word: 'mark', target: 'it', for: 'ever' }],
  };
  const match = start(invention);
  match.play(match.legalMoves()[0]);
  expect(match.log(null).at(-1)).toMatch(/^\ufffd\[2J\{it\} \$& took effect on /);
  const [entry] = triad.rulebook(match.view(null).rules).at(-1).entries;
  expect(entry.text).toContain('has \ufffd[2J{it} $& on it from now on.');
});

describe('what is stored', () => {
  test('a record holds its inventions whole, in a format that the first release refuses', () => {
    const record = start('stubborn').record();
    expect(record).toMatchObject({ format: 2, rules: { inventions: [shipped('stubborn')] } });
    expect(loadMatch(throughJson(record)).record()).toEqual(record);
  });

  test('so does one whose only invention is a toy’s power, but not one whose power is for another game', () => {
    const formatWith = (power) => {
      const pool = evenPool('abcde', 5, { powers: [power] });
      return createMatch({ game: 'triad', seats: [{ pool }, {}] }).record().format;
    };
    expect(formatWith(shipped('stubborn'))).toBe(2);
    expect(formatWith({ ...shipped('stubborn'), game: 'carpet' })).toBe(1);
  });

  test('with none, a record and a view are as they were', () => {
    const match = start();
    expect(match.record().format).toBe(1);
    expect(JSON.stringify([match.record(), match.view(0), match.position()])).not.toContain(
      'invent',
    );
  });

  test('house rules keep them beside the options', () => {
    const file = houseRulesOf(triad, resolveRules(triad, undefined, { same: true }, ['reverse']));
    const expected = {
      format: 2,
      game: 'triad',
      rules: { same: true },
      inventions: [shipped('reverse')],
    };
    expect(readHouseRules(triad, throughJson(file))).toEqual(expected);
    expect(readHouseRules(triad, { same: true, inventions: ['reverse'] })).toEqual(expected);
    expect(
      readHouseRules(triad, { ...expected, format: 1, inventions: ['reverse'] }).inventions,
    ).toEqual(expected.inventions);
  });

  test('two families’ powers of one name are told apart', () => {
    const twice = { ...shipped('stubborn'), flavour: 'Never!' };
    const seats = [
      { pool: evenPool('abcde', 5, { powers: [shipped('stubborn')] }) },
      { pool: evenPool('abcde', 5, { powers: [twice] }) },
    ];
    const { inventions } = createMatch({ game: 'triad', seats }).view(null).rules;
    expect(inventions.map(({ id, heldBy }) => [id, heldBy[0].toy])).toEqual([
      ['stubborn', 'a'],
      ['stubborn-2', 'a-2'],
    ]);
  });
});
