import { describe, expect, test } from 'vitest';
import wobble from '../../examples/wobble.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { createBot, createMatch } from '../../src/index.ts';
import { ruleInWords } from '../../src/inventions/sentence.ts';
import { vocabularyOf } from '../../src/inventions/inventive-game.ts';
import { counter, defineGame, grid, hand, pile } from '../../src/kit/index.ts';
import { check, gameText } from '../check/support.ts';

const WORDS = {
  moments: { passed: { say: 'after you pass' } },
  cells: { empty: { say: 'empty pad', list: (game) => game.pond.empty() } },
  steps: {
    land: {
      say: 'a frog of yours lands on {cell}',
      does: (game, { you, cell }) => game.pond.set(cell, { kind: 'frog', owner: you }),
    },
    spill: {
      say: "{side's} hand is discarded",
      does: (game, { side }) => game.moveAll(game.seat(side).hand, game.heap),
    },
    gain: {
      say: '{side} gains {amount} {amount?coin|coins}',
      does(game, { side, amount }) {
        game.seat(side).coins += amount;
        game.say(`${game.who(side)} gained ${amount}.`);
      },
    },
  },
};

const pond = (changes = {}) =>
  defineGame({
    id: 'pond',
    name: 'Pond',
    goal: 'Pass.',
    seats: 3,
    zones: { pond: grid({ columns: 2, rows: 1, pieces: ['frog'] }), heap: pile() },
    each: { hand: hand({ cards: [{ id: 'fly', name: 'a fly' }] }), coins: counter() },
    endings: { done: 'It ended.' },
    moves: (move) => ({
      pass: move.does('Pass.', (game) => {
        game.happen('passed');
        game.endTurn();
      }),
    }),
    words: WORDS,
    ...changes,
  });

const seats = ['Ana', 'Bo', 'Cy'].map((name) => ({ name }));
const rule = (clause) => ({ name: 'Idea', holder: 'table', ...clause });
const playing = (clause, changes) =>
  startGame(pond(changes), { seats, inventions: [rule(clause)] });
const withWords = (words) => ({ words: { ...WORDS, ...words } });
const withStep = (step) => withWords({ steps: { mine: step } });

describe('Wobble’s inventions', () => {
  const at = (inventions, zones) =>
    createMatch({ game: wobble, inventions, position: { ...zones, seats: [{ score: 5 }, {}] } });

  test('they read as sentences', () => {
    expect(wobble.inventing.shipped.map((one) => ruleInWords(vocabularyOf(wobble), one))).toEqual([
      'When your tower would topple, you score its dice anyway. Once a game.',
      'On your turn, if you wish, pay 2 points, and then the top die of your tower goes back to the tray.',
    ]);
  });

  test('safety-net: the first tower that would topple is scored', () => {
    const scores = (inventions) => {
      const match = at(inventions, { tray: [6, 6], tower: [6] });
      match.play('stack 6', [1, 1, 1, 1, 1]);
      return match.position().seats[0].score;
    };
    expect([scores([]), scores(['safety-net'])]).toEqual([5, 17]);
  });

  test('second-thoughts: for 2 points, the top die goes back', () => {
    const match = at(['second-thoughts'], { tray: [6], tower: [2, 5] });
    match.play('use second-thoughts');
    expect(match.position()).toMatchObject({ tray: [6, 5], tower: [2], seats: [{ score: 3 }, {}] });
  });

  test('an invention changes a moment’s amount, and the general bot uses one that wins', () => {
    const match = at([rule({ when: 'finish', do: 'double' })], { tray: [4], tower: [3] });
    match.play('finish 4');
    expect(match.position().seats[0].score).toBe(19);

    const gain = { word: 'gain', side: 'your-side', amount: 10 };
    const inventions = [rule({ when: 'use', do: gain, limit: { times: 1, per: 'turn' } })];
    const position = { tray: [1], seats: [{ score: 40 }, { score: 49 }] };
    const view = createMatch({ game: wobble, inventions, position }).view(0);
    expect(createBot('normal', { game: wobble, seed: 1 }).choose(view)).toBe('use idea');
  });
});

test('a question waits until the move is over, and a guess knows whose turn it has become', () => {
  const referee = playing({
    when: 'passed',
    do: { word: 'land', cell: { word: 'chosen', of: 'empty' } },
  });
  referee.play('pass');
  expect([referee.toMove, referee.legalMoves()]).toEqual([0, ['choose a1', 'choose b1']]);

  const { game } = referee;
  const guess = game.deal(referee.view(0), createRandom(0, 'guess'));
  game.apply(guess, game.legalMoves(guess)[0], null);
  referee.play('choose b1');
  expect([referee.toMove, game.toMove(guess)]).toEqual([1, 1]);
  expect(referee.view(null).pond).toEqual([null, { kind: 'frog', owner: 0 }]);
});

test('a step speaks in the log, and the cards that it moves are told', () => {
  const gain = { word: 'gain', side: { word: 'every', of: 'rivals' }, amount: 2 };
  const log = playing({ when: 'turn-start', do: [gain, { word: 'spill', side: 'your-side' }] }).log(
    null,
  );
  expect(log.slice(-3)).toEqual([
    'Bo gained 2.',
    'Cy gained 2.',
    "A fly went from Ana's hand to the heap.",
  ]);
});

test('a step is held to the same care as a move', () => {
  const stray = withStep({ say: 'it rains', does: (game) => (game.rain = true) });
  const referee = playing({ when: 'use', do: 'mine', limit: { times: 1, per: 'game' } }, stray);
  expect(() => referee.play('use idea')).toThrow('"rain" was set, but it is in neither');
});

const nothing = () => {};
const passing = (effect) => ({ moves: (move) => ({ pass: move.does('Pass.', effect) }) });

test.each([
  ['"words" takes { moments, steps', { words: { step: {} } }],
  ['"words.steps" must be an object', withWords({ steps: [] })],
  ['The step "mine" needs "does"', withStep({ say: 'go' })],
  ['The step "mine" needs text as its "say"', withStep({ say: 4, does: nothing })],
  ['but no "run"', withStep({ say: 'go', run: nothing })],
  ['has the blank {who}, but may have only {side}', withStep({ say: '{who} goes', does: nothing })],
  [
    'which is no moment. Did you mean "passed"?',
    withStep({ say: 'go', at: ['pased'], does: nothing }),
  ],
  ['needs an id of lower-case', withWords({ moments: { Passed: { say: 'then' } } })],
  ['has a {cell}, so "words" needs "cells"', withWords({ cells: undefined })],
  ['"words.cells" needs a grid', { zones: {} }],
  ['Every game has the word "win"', withWords({ steps: { win: { say: 'go', does: nothing } } })],
  ['Every game has the word "use"', withWords({ moments: { use: { say: 'then' } } })],
  [
    '"words.shipped" has a mistake',
    withWords({ shipped: [{ name: 'Oops', when: 'passed', do: 'fly' }] }),
  ],
  ['Inventions have the move "use"', { moves: (move) => ({ use: move.does('Use.', nothing) }) }],
  ['is not one of the "moments" in "words". Did you mean', passing((game) => game.happen('pased'))],
  ['amount must be a whole number', passing((game) => game.happen('passed', 0.5))],
])('a fault says: %s', (message, changes) => {
  expect(() => startGame(pond(changes), {}).play('pass')).toThrow(message);
});

test('check finds what only an invention can bring about, and says which', () => {
  const text = gameText(`
    zones: { heap: counter({ start: 5 }) },
    moves: (move) => ({
      take: move.require((game) => game.heap > 0, 'None is left.').does('Take one.', (game) => {
        if (--game.heap === 0) game.win(game.mover, 'end');
        game.endTurn();
      }),
    }),
    words: { steps: { sweep: { say: 'the heap is swept away', does: (game) => (game.heap = 0) } } },`);
  const { fault, passed } = check(text, 0.05);
  expect(passed).toContain('Bots play it legally, and can give hints.');
  expect(fault.message).toContain('has no legal move');
  const { inventions } = (fault.record ?? fault.terms).rules;
  expect(inventions.map((one) => JSON.stringify(one).includes('sweep'))).toEqual([true]);
});
