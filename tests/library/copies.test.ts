import { describe, expect, test } from 'vitest';
import duel from '../../examples/duel.ts';
import wobble from '../../examples/wobble.ts';
import { createRandom } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { createMatch, guessMatch, loadMatch } from '../../src/index.ts';
import { auction, cups, pairs } from '../kit/small-games.ts';
import { playToEnd, throughJson, variedMove } from '../support/play.ts';

/** Gives the match before every move of a short game, and at its end. */
function* moments(game) {
  const match = createMatch({ game, seed: 1, rules: { turnLimit: 8 } });
  const random = createRandom(1, 'moves');
  for (; match.toMove !== null; match.play(variedMove(match, random))) yield match;
  yield match;
}

describe.each([...GAMES, duel, wobble, auction, cups, pairs])('$id', (game) => {
  test('a clone has the same past, and playing on it leaves the match alone', () => {
    for (const match of moments(game)) {
      const record = match.record();
      const clone = match.clone();
      expect([clone.record(), clone.log(0)]).toEqual([record, match.log(0)]);
      playToEnd(clone, 'clone');
      expect(match.record()).toEqual(record);
    }
  });

  test('a guess from any view, even in mid-turn, gives that view back and plays to an end', () => {
    for (const match of moments(game)) {
      for (const seat of [0, 1, null]) {
        const view = match.view(seat);
        const guess = guessMatch(throughJson(view), { game, seed: 2 });
        expect(guess.view(seat)).toEqual(view);
        expect([guess.toMove, guess.result]).toEqual([match.toMove, match.result]);
        const knownMoves = seat === match.toMove ? match.legalMoves() : guess.legalMoves();
        expect(guess.legalMoves()).toEqual(knownMoves);
        expect(playToEnd(guess, 'guess').log(seat).at(-1)).toMatch(/won!|draw/);
      }
    }
  });
});

test('a clone has the luck of its match, unless it is given a seed', () => {
  const match = createMatch({ game: wobble, seed: 1 });
  const course = (played) => playToEnd(played, 'moves').record();
  const [same, other] = [course(match.clone()), course(match.clone({ seed: 2 }))];
  expect(same).toEqual(course(match));
  expect(other).not.toEqual(same);
});

test('a guess follows from the view and the seed alone', () => {
  const dealtTo = (rival) => {
    const position = { seats: [{ hand: ['fox'] }, { hand: [rival] }] };
    return createMatch({ game: duel, position }).view(0);
  };
  const guessed = (view, seed) =>
    guessMatch(view, { game: duel, seed }).position().seats[1].hand[0];
  const guesses = (rival) => Array.from({ length: 60 }, (_, seed) => guessed(dealtTo(rival), seed));
  expect(guesses('wasp')).toEqual(guesses('dragon'));
  expect(new Set(guesses('wasp')).size).toBe(6);
});

test('a built-in game is found from its view, which may then be changed', () => {
  const view = throughJson(createMatch({ game: 'triad', seed: 1 }).view(0));
  const guess = guessMatch(view);
  const before = throughJson(view);
  view.rules.turnLimit = 1;
  view.board.length = 0;
  expect(guess.view(0)).toEqual(before);
});

test.each(GAMES)('$id: a game that was resigned stays over in a clone and in a guess', ({ id }) => {
  const result = { winners: [1], draw: false, reason: 'resigned' };
  const match = loadMatch({ ...createMatch({ game: id }).record(), result });
  for (const copy of [match.clone(), guessMatch(match.view(0))]) {
    expect([copy.result, copy.legalMoves()]).toEqual([result, []]);
  }
});

test('bad input is refused, with its cause', () => {
  const match = createMatch({ game: duel });
  const view = match.view(0);
  expect(() => guessMatch(match)).toThrow('guessMatch needs a view');
  expect(() => guessMatch(match.record(), { game: duel })).toThrow('guessMatch needs a view');
  expect(() => guessMatch(view)).toThrow('There is no game "duel".');
  expect(() => guessMatch(view, { game: wobble })).toThrow('a view of "duel", not of "wobble"');
  expect(() => guessMatch({ ...view, deck: 1 }, { game: duel })).toThrow(
    'not a whole view of Duel',
  );
  expect(() => guessMatch(view, { game: duel }).record()).toThrow('A guessed match has no record');
  expect(() => match.clone({ sead: 1 })).toThrow('Did you mean "seed"?');
});
