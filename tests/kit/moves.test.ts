import { expect, test } from 'vitest';
import duel from '../../examples/duel.ts';
import magpies from '../../examples/magpies.ts';
import ripples from '../../examples/ripples.ts';
import wobble from '../../examples/wobble.ts';
import { moveWording } from '../../src/engine/moves.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { startGame } from '../../src/engine/start.ts';
import { createMatch } from '../../src/index.ts';
import { counter, defineGame } from '../../src/kit/index.ts';
import { sticks } from './small-games.ts';

const holding = (...cards) => ({ seats: [{ hand: cards }, { hand: ['bell'] }] });

test('legal moves come in the order declared, and two copies of a card are one move', () => {
  const match = createMatch({ game: magpies, position: holding('key', 'pin', 'key') });
  expect(match.legalMoves()).toEqual(['nest key', 'swap 1 pin', 'swap 1 key', 'peek 1']);
});

test('moves that share their first choices are listed choice by choice', () => {
  const position = { tray: [5, 2, 5], tower: [3], seats: [{}, {}] };
  expect(createMatch({ game: wobble, position }).legalMoves()).toEqual(['stack 5', 'finish 5']);
});

test.each([
  ['nest pin', 'Only a pair can go in your nest.'],
  ['nest ring', 'You cannot choose a ring, which is not in your hand.'],
  ['peek 0', 'You cannot choose yourself now.'],
  ['peek 7', 'The seats are numbered 0 to 1.'],
  ['nest sock', 'There is no card "sock".'],
  ['swap pin', 'Write it as swap <rival> <card>.'],
])('%s is refused: %s', (move, sentence) => {
  expect(() => createMatch({ game: magpies, position: holding('pin') }).play(move)).toThrow(
    sentence,
  );
});

test('a frog lands in line with the last one, and a line of them wins', () => {
  const match = createMatch({ game: ripples, rules: { line: 3 } });
  match.play('land A1');
  expect(() => match.play('land b2')).toThrow('You must land in the row or the column');
  expect(() => match.play('land a1')).toThrow('A frog is already on A1.');
  expect(() => match.play('land f1')).toThrow('A cell is from a1 to e5, not "f1".');
  for (const pad of ['a3', 'c3', 'b3', 'b2']) match.play(`land ${pad}`);
  expect(match.log(null).slice(-2)).toEqual([
    'Player 1 chose to land on B2.',
    'Player 1 won! The frogs sat in a line.',
  ]);
});

test('a move has words, a prompt and a rule book even if its game gives none', () => {
  const referee = startGame(sticks, {});
  expect(moveWording(sticks, referee.view(0), referee.names)('take 2')).toBe('Take 2');
  expect(sticks.prompt(referee.view(0), referee.names)).toBe('Take some sticks.');
  const book = sticks.rulebook(referee.terms.rules);
  expect(book.flatMap(({ entries }) => entries.map(({ text }) => text))).toEqual([
    'Take the last stick.',
    'The sticks: a number that starts at 10.',
    'Take: Take some sticks.',
    'If it has not ended after 200 turns, the game is a draw.',
  ]);
});

test('a rule book tells how the table stands after set-up, under its house rules', () => {
  const [, zones, cards] = duel.rulebook(resolveRules(duel, undefined, { hearts: 7 }));
  expect(zones.entries.map(({ text }) => text)).toEqual([
    'The deck: 18 cards at first, face down.',
    'The arena: cards, face up. There are none at first.',
    'The discards: cards, face up. There are none at first.',
    "Each player's hand: 3 cards at first, seen only by its owner.",
    "Each player's hearts: a number that starts at 7.",
  ]);
  expect(cards.entries[0].rows[0]).toEqual(['Wasp', '4', 'Size 1, bite 3']);
});

test('a rule book gives no figure that depends on the number of players', () => {
  const [, zones] = magpies.rulebook(resolveRules(magpies));
  expect(zones.entries[0].text).toBe('The lawn: cards, face down.');
});

test('a prompt names a move with no choices in its own words', () => {
  const position = { turn: 0, seats: [{ hand: ['rat'] }, { hand: ['bear'] }] };
  const referee = startGame(duel, { position });
  referee.play('attack rat');
  expect(duel.prompt(referee.view(1), referee.names)).toBe(
    'Choose what to do: block or take the bite.',
  );
});

const spending = defineGame({
  id: 'spending',
  name: 'Spending',
  goal: 'Spend.',
  seats: 1,
  zones: { coins: counter({ start: 1 }) },
  endings: {},
  moves: (move) => ({
    spend: move
      .require(({ coins }) => coins > 0, 'No coins.')
      .does('Spend.', (game) => game.coins--),
    pass: move.lastResort().does('Pass.', (game) => game.endTurn()),
  }),
  replace: (derived) => ({ whyNot: (state, move) => `Sorry! ${derived.whyNot(state, move)}` }),
});

test('a last resort is legal only when nothing else is, and any part can be replaced', () => {
  const match = createMatch({ game: spending });
  expect(() => match.play('pass')).toThrow('Sorry! You may do that only when you have no other');
  match.play('spend');
  expect(match.legalMoves()).toEqual(['pass']);
});

test('the declarations are there as data', () => {
  const { zones, each, moves, cards } = magpies.kit;
  expect(zones.lawn).toMatchObject({ kind: 'pile', seenBy: 'nobody' });
  expect(each.hand).toMatchObject({ kind: 'hand', seenBy: 'owner' });
  expect(cards.withId('ring')).toMatchObject({ worth: 8 });
  expect(moves[1].choices).toMatchObject([
    { kind: 'seat', name: 'rival' },
    { kind: 'card', name: 'card', zone: 'hand' },
  ]);
});

test.each([
  [holding('sock'), 'seats.0.hand.0 is "sock", which is not in cards'],
  [holding('bell', 'bell', 'bell', 'bell'), 'seats.1.hand has one "bell" too many'],
  [{ ...holding('pin'), lawn: [] }, 'the piles leave out "button"'],
  [{ ...holding('pin'), toMove: 1 }, 'toMove must be left out'],
  [{ seats: [{ score: 'a' }, {}] }, 'seats.0.score must be a number'],
])('a wrong position is refused by its place', (position, message) => {
  expect(() => createMatch({ game: magpies, position })).toThrow(message);
});
