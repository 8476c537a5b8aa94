import { describe, expect, test } from 'vitest';
import duel from '../../examples/duel.ts';
import wobble from '../../examples/wobble.ts';
import { createRandom } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { createMatch, guessMatch } from '../../src/index.ts';
import { auction, cups, pairs } from '../kit/small-games.ts';
import { variedMove } from '../support/play.ts';

const FOLLOWED = 6;

/** Each step of a short game, with the position and the moves on offer before it. */
function stepsOf(game, seed) {
  const match = createMatch({ game, seed, rules: { turnLimit: 14 } });
  const random = createRandom(seed, 'moves');
  const steps = [];
  for (; ; match.play(variedMove(match, random))) {
    steps.push({ position: match.position(), legal: match.legalMoves().toSorted() });
    if (match.toMove === null) return { steps, record: match.record() };
  }
}

describe.each([...GAMES, duel, wobble, auction, cups, pairs])('$id', (game) => {
  test.each([1, 2, 3])('a position plays on as game %i did, or else is refused', (seed) => {
    const { steps, record } = stepsOf(game, seed);
    const { rules, seats, moves } = record;
    const load = (position) => createMatch({ game, rules, seats, position });

    const marked = steps.filter(({ position }) => position.cannotLoad);
    expect(marked.length).toBeLessThan(steps.length);
    for (const { position } of marked) {
      expect(() => load(position)).toThrow('use match.clone() or loadMatch(match.record())');
    }

    for (const [seq, start] of steps.slice(0, -1).entries()) {
      if (marked.includes(start)) continue;
      const match = load(start.position);
      for (const [later, step] of steps.slice(seq, seq + FOLLOWED).entries()) {
        if (later > 0) match.play(moves[seq + later - 1].move, moves[seq + later - 1].chance);
        expect({ position: match.position(), legal: match.legalMoves().toSorted() }).toEqual(step);
      }
    }
  });
});

test('a Sky Ace position is refused once the card of the turn has been laid', () => {
  const match = createMatch({ game: 'sky-ace', seed: 1 });
  expect(match.position().cannotLoad).toBe('set-up');
  while (match.view(null).phase !== 'lay') match.play(match.legalMoves()[0]);
  expect(match.position()).not.toHaveProperty('cannotLoad');

  match.play(match.legalMoves()[0]);
  for (const midTurn of [match, guessMatch(match.view(0))]) {
    expect(() => createMatch({ game: 'sky-ace', position: midTurn.position() })).toThrow(
      'This position was taken in the middle of a turn, so a game cannot start from it.',
    );
  }
});

test('a Carpet Battle position loads after a lone move, but not after an attack', () => {
  const seats = [{ figures: { normal1: { at: 'g8' } } }, { figures: { boss: { at: 'g12' } } }];
  const match = createMatch({ game: 'carpet', position: { seats } });
  match.play('move normal1 g9');
  expect(createMatch({ game: 'carpet', position: match.position() }).position().actions).toBe(4);
  match.play('attack normal1 boss', [1]);
  expect(match.position().cannotLoad).toBe('mid-turn');
});
