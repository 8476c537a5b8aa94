import { expect, test } from 'vitest';
import { startGame } from '../../src/engine/start.ts';
import { createMatch } from '../../src/index.ts';
import {
  counter,
  defineGame,
  grid,
  hand,
  note,
  numberOption,
  pile,
  secret,
} from '../../src/kit/index.ts';

const [RAT, BAT] = [{ id: 'rat' }, { id: 'bat' }];
const SOUND = {
  id: 'sound',
  name: 'Sound',
  goal: 'Play.',
  seats: 2,
  zones: { deck: pile({ cards: [RAT, BAT], seenBy: 'nobody' }) },
  each: { hand: hand({ cards: [RAT, BAT] }), laid: hand(), bid: secret({ among: [1, 2] }) },
  endings: { done: 'It ended.' },
  moves: (move) => ({ go: move.does('Go.', (game) => game.endTurn()) }),
};

const withMove = (declare) => ({ moves: (move) => ({ go: declare(move) }) });
const doing = (effect) => withMove((move) => move.does('Go.', effect));
const nothing = () => {};

function playFirstMove(changes) {
  const match = createMatch({ game: defineGame({ ...SOUND, ...changes }) });
  match.play(match.legalMoves()[0]);
  return match.view(0);
}

test('the game that the faults are planted in is sound', () => {
  expect(playFirstMove({})).toMatchObject({ turnNumber: 2 });
});

test.each([
  ['A game needs "goal".', { goal: undefined }],
  ['A game has no field "setup". Did you mean "setUp"?', { setup: nothing }],
  ['"moves" must be a function, not an object.', { moves: {} }],
  ['The id must be lower-case letters', { id: 'My Game' }],
  ['The number of seats must be a whole number from 1 to 8, not 9.', { seats: 9 }],
  ['The zone "deck" must be made by pile()', { zones: { deck: [] } }],
  ['Every game has a "turn", so give the zone another name.', { zones: { turn: counter() } }],
  ['"mine" needs an owner, so put it in "each".', { zones: { mine: hand() } }],
  ['must be seen by "everybody", "owner" or "nobody"', { zones: { a: pile({ seenBy: 'all' }) } }],
  [
    'Two different cards have the id "rat".',
    { zones: { a: pile({ cards: [{ id: 'rat', a: 1 }] }) } },
  ],
  ['must each be one word, not "big rat"', { zones: { a: pile({ cards: [{ id: 'big rat' }] }) } }],
  ['must each be one word', { zones: { a: pile({ cards: [{ id: 'rat\u001b[2J' }] }) } }],
  ['"last" is a cell on "pond", which is not', { zones: { last: note(0, { cellOn: 'pond' }) } }],
  ['Every card must be an object with an id', { zones: { a: pile({ cards: ['rat'] }) } }],
  [
    'size must be a whole number from 1 to 3',
    { options: { size: numberOption('Size', 5, { min: 1, max: 3 }) } },
  ],
  ['needs { help:', { options: { size: numberOption('Size', 2, { min: 1, max: 3 }) } }],
  [
    'needs whole numbers as its { min, max }',
    { options: { size: numberOption('Size', 2, { help: 'Size.' }) } },
  ],
  ['or a range such as { min: 2, max: 4 }', { seats: [2, 4] }],
  ['"moves" must return the moves', { moves: nothing }],
  ['but no "amongst".', withMove((move) => move.seat('rival', { amongst: nothing }))],
  ['couldBe names "hand", which is not a secret.', { couldBe: { hand: nothing } }],
  ['In the move "go": It must end with .does(', withMove((move) => move)],
  [
    'require needs a test, and then the sentence',
    withMove((move) => move.require(nothing).does('Go.', nothing)),
  ],
  [
    'no pile or hand called "hnad". Did you mean "hand"?',
    withMove((move) => move.card('card', { from: 'hnad' }).does('Go.', nothing)),
  ],
  [
    'from "deck", which nobody sees',
    withMove((move) => move.card('card', { from: 'deck' }).does('Go.', nothing)),
  ],
])('a wrong declaration: %s', (message, changes) => {
  expect(() => defineGame({ ...SOUND, ...changes })).toThrow(message);
});

test('a wrong zone is refused where it is made', () => {
  expect(() => grid({ columns: 40, rows: 3, pieces: ['x'] })).toThrow('columns must be a whole');
  expect(() => grid({ columns: 3, rows: 3 })).toThrow('must list its kinds of piece');
  expect(() => pile({ hidden: true })).toThrow('takes { cards, seenBy, label }, but no "hidden".');
  expect(() => hand([RAT])).toThrow('hand() takes { cards, seenBy, label }, not a list.');
  expect(() => counter(5)).toThrow('counter() takes { start, label }, not 5.');
  expect(() => counter({ seenBy: 'owner' })).toThrow('but no "seenBy"');
  expect(() => note(new Map())).toThrow('must start as plain JSON');
});

const placing = (piece) => ({
  zones: { map: grid({ columns: 2, rows: 2, pieces: ['king'] }) },
  setUp: (game) => game.map.set(0, piece),
});
const layCard = (game, card) => game.move(card, game.me.hand, game.me.laid);

test.each([
  [
    'seat 0 has no legal move',
    withMove((move) => move.require(() => false, 'No.').does('Go.', nothing)),
  ],
  ['A pile of cards was changed directly.', doing((game) => game.deck.pop())],
  ['A pile of cards was changed directly.', doing((game) => (game.me.laid = [RAT]))],
  ['"rat" is not in seats.0.laid.', doing((game) => game.move(RAT, game.me.laid, game.deck))],
  [
    'A copy made of "rat" is not one',
    doing((game) => game.move({ ...RAT }, game.me.hand, game.deck)),
  ],
  ["only between the game's own piles", doing((game) => game.draw([...game.deck], game.me.hand))],
  [
    '"won" is not one of the game\'s endings. Did you mean "done"?',
    doing((game) => game.win(0, 'won')),
  ],
  ['"gold" was set, but it is in neither', doing((game) => (game.me.gold = 1))],
  ['such as game.me.hand, not undefined', doing((game) => game.draw(game.deck, game.hand))],
  ["A winner is a seat's number", doing((game) => game.win(game.me, 'done'))],
  ['winByMost needs a number', doing((game) => game.winByMost((seat) => seat.gold, 'done'))],
  ['use game.rollDie()', doing((game) => game.roll())],
  [
    'must return a list',
    withMove((move) => move.seat('rival', { among: nothing }).does('Go.', nothing)),
  ],
  ['must be { kind, owner } or null, not "king"', placing('king')],
  ['Did you mean "king"?', placing({ kind: 'kign', owner: 0 })],
  ['a seat or null as its owner, not undefined', placing({ kind: 'king' })],
  ['Make "health" part of its kind', placing({ kind: 'king', owner: 0, health: 3 })],
  ['so use its at(cell) and set', { ...placing(null), ...doing((game) => (game.map[0] = null)) }],
  ['There is no seat 2.', doing((game) => game.ask(2))],
  [
    'Only setUp, onTurn and what a move does',
    withMove((move) => move.require((game) => game.rollDie() > 0, 'No.').does('Go.', nothing)),
  ],
  [
    '"n" cannot be 9, which its "among" gave',
    withMove((move) => move.number('n', { min: 1, max: 3, among: () => [9] }).does('Go.', nothing)),
  ],
  [
    'tells everybody its card, but then hides it',
    withMove((move) => move.card('card', { from: 'hand' }).does('Go.', layCard)),
  ],
  [
    'tells everybody its bid, but then hides it',
    withMove((move) =>
      move.number('bid', { min: 1, max: 2 }).does('Go.', (game, bid) => (game.me.bid = bid)),
    ),
  ],
])('a fault in play: %s', (message, changes) => {
  expect(() => playFirstMove(changes)).toThrow(message);
});

test('a card cannot be changed', () => {
  expect(() => playFirstMove(doing((game) => (game.me.hand[0].id = 'cat')))).toThrow('read only');
});

test('a turn that is begun by name keeps to the turn limit', () => {
  const changes = { turnLimit: 1, ...doing((game) => game.beginTurn(0)) };
  expect(playFirstMove(changes).result).toMatchObject({ reason: 'limit' });
});

test.each([(_, ...chosen) => [chosen[0] + 1], (_, first = 0) => [first + 1]])(
  'an among is handed the earlier choices, however it declares them',
  (among) => {
    const chain = (move) =>
      move.number('a', { min: 1, max: 2 }).number('b', { min: 1, max: 3, among });
    const game = defineGame({ ...SOUND, ...withMove((move) => chain(move).does('Go.', nothing)) });
    expect(createMatch({ game }).legalMoves()).toEqual(['go 1 2', 'go 2 3']);
  },
);

test("only the mover is given the game's own prompt, since it may read the mover's hand", () => {
  const game = defineGame({ ...SOUND, prompt: ({ me }) => `Play the ${me.hand[0].id}.` });
  const referee = startGame(game, {});
  const prompts = [0, 1].map((seat) => game.prompt(referee.view(seat), referee.names));
  expect(prompts).toEqual(['Play the rat.', "It is Player 1's move."]);
});
