import { expect, test } from 'vitest';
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
  expect(() => note(new Map())).toThrow('must start as plain JSON');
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
