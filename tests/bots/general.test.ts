import { expect, test } from 'vitest';
import magpies from '../../examples/magpies.ts';
import ripples from '../../examples/ripples.ts';
import wobble from '../../examples/wobble.ts';
import { hintsFor } from '../../src/bots/hints.ts';
import { playbookOf } from '../../src/bots/playbooks.ts';
import { reviewGame } from '../../src/bots/review/index.ts';
import { playOut } from '../../src/bots/self-play.ts';
import { readMove } from '../../src/engine/moves.ts';
import { scoreOf } from '../../src/engine/results.ts';
import { startGame } from '../../src/engine/start.ts';
import { createBot } from '../../src/index.ts';
import { pairs, sticks } from '../kit/small-games.ts';

function after(game, request, ...moves) {
  const referee = startGame(game, request);
  for (const move of moves) referee.play(move);
  return referee;
}

const choice = (referee, level, budget) =>
  createBot(level, { game: referee.game, seed: 1, budget }).choose(referee.view(referee.toMove));

test('hard finds the one winning move of a game with no luck', () => {
  expect(choice(after(sticks, {}), 'hard')).toBe('take 2');
});

test('a bot uses the cards that it remembers', () => {
  const position = {
    table: [['cat'], ['dog'], ['hen'], ['hen'], ['cat'], ['dog']],
    seats: [{}, {}],
  };
  const referee = after(pairs, { position }, 'turn a1', 'turn b1', 'turn c2');
  expect(choice(referee, 'hard', 2000)).toBe('turn b1');
});

test.each([ripples, magpies, wobble])('even a small search beats random play at $name', (game) => {
  const scores = Array.from({ length: 8 }, (_, seed) => {
    const state = game.clone(startGame(game, { seed }).moment().state);
    const levels = seed % 2 ? ['random', 'hard'] : ['hard', 'random'];
    playOut(playbookOf(game), state, { levels, seed, budget: 40 });
    return scoreOf(game.result(state), seed % 2);
  });
  expect(scores.reduce((sum, score) => sum + score)).toBeGreaterThanOrEqual(6);
});

test('hints and reasons say what a move does at once', () => {
  const reasonFor = (referee, text) => {
    const { game, names, toMove } = referee;
    const move = readMove(game, referee.moment().state, text);
    return playbookOf(game).reason(referee.view(toMove), move, names);
  };
  const five = after(sticks, { position: { sticks: 5, seats: [{}, {}] } });
  expect(reasonFor(five, 'take 1')).toBe('Leaves Player 2 no winning move, as another would.');
  expect(reasonFor(five, 'take 2')).toBe('Leaves Player 2 a winning move.');
  const pair = after(magpies, { position: { seats: [{ hand: ['key', 'key'] }, {}] } });
  expect(reasonFor(pair, 'nest key')).toBe("Takes Player 1's score from 0 to 4.");

  five.play('take 3');
  const [best] = hintsFor(sticks, five.view(1), five.names, { budget: 100 });
  expect(best).toEqual({ move: 'take 2', chance: 1, reason: 'Wins the game.' });
});

test('a review finds the move that threw the game away', () => {
  const referee = after(sticks, { position: { sticks: 5, seats: [{}, {}] } }, 'take 2', 'take 3');
  expect(reviewGame(referee).costlyChoices).toMatchObject([{ seq: 1, better: { move: 'take 1' } }]);
});
