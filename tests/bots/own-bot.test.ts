import { describe, expect, test } from 'vitest';
import duel from '../../examples/duel.ts';
import wobble from '../../examples/wobble.ts';
import { askBot } from '../../src/bots/own-bot.ts';
import { copyOf } from '../../src/engine/input.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { GAMES } from '../../src/games/catalogue.ts';

/** What a bot makes of its turn, at the referee's present position. */
function seenBy(referee, look, seed = 1) {
  let seen;
  const bot = (turn) => {
    const [move] = turn.legalMoves;
    seen = look(turn);
    return move;
  };
  askBot(referee.game, bot, referee.view(referee.toMove), createRandom(seed, 'bot'));
  return seen;
}

function spoil(data) {
  for (const key of Object.keys(data)) {
    if (typeof data[key] === 'object' && data[key] !== null) spoil(data[key]);
    Reflect.set(data, key, 0);
  }
}

describe.each([...GAMES, duel, wobble])('$id', (game) => {
  test('at every point a bot can guess, play on and spoil what it is given, and harm nothing', () => {
    const referee = startGame(game, { seed: 1, rules: { turnLimit: 4 } });
    const random = createRandom(1, 'moves');
    while (referee.toMove !== null) {
      const [view, legal] = [copyOf(referee.view(referee.toMove)), referee.legalMoves()];
      const move = random.pick(legal);

      const seen = seenBy(referee, (turn) => {
        const given = copyOf([turn.view, turn.legalMoves]);
        for (const data of [turn.view, turn.legalMoves, turn.guess().view(view.seat)]) spoil(data);
        const guess = turn.guess();
        guess.clone().play(move);
        return [given, [guess.view(view.seat), guess.legalMoves()]];
      });
      expect(seen).toEqual([
        [view, legal],
        [view, legal],
      ]);
      expect(referee.view(view.seat)).toEqual(view);
      referee.play(move);
    }
  });
});

test('guesses differ from call to call, and follow from the seed and not the real cards or luck', () => {
  const guesses = (rival, luck, seed) => {
    const position = { seats: [{ hand: ['fox'] }, { hand: [rival] }] };
    const dealt = ({ guess }) =>
      Array.from({ length: 40 }, () => {
        const match = guess();
        const [held] = match.position().seats[1].hand;
        match.play(match.legalMoves()[0]);
        return { held, after: match.position() };
      });
    return seenBy(startGame(duel, { position, seed: luck }), dealt, seed);
  };
  const first = guesses('wasp', 1, 1);
  expect(guesses('dragon', 2, 1)).toEqual(first);
  expect(guesses('wasp', 1, 2)).not.toEqual(first);
  expect(new Set(first.map(({ held }) => held)).size).toBeGreaterThan(4);
});

test.each([
  [undefined, /^It returned undefined, not one of legalMoves, such as "place /],
  [3, /^It returned 3, not one of legalMoves/],
  [['place'], /^It returned a list, not one of legalMoves/],
  ['dance', /^"dance" is not a move\. Moves begin with pick or place\./],
  [Promise.resolve('place'), /^It returned a promise\. A bot cannot be async/],
])('the answer %s is refused, with its cause', (answer, message) => {
  const referee = startGame(
    GAMES.find(({ id }) => id === 'triad'),
    { seed: 1 },
  );
  const ask = () =>
    askBot(referee.game, () => answer, referee.view(referee.toMove), createRandom(1, 'bot'));
  expect(ask).toThrow(message);
});
