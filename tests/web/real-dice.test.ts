import { expect, test } from 'vitest';
import { flipsHeads, oneOf, rollDie } from '../../src/engine/chance.ts';
import { startGame } from '../../src/engine/start.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { throwByHand } from '../../src/web/play/real-dice.ts';

/** Plays a move whose whole effect is `luck`, with a person who throws these faces. */
async function throwing(luck, ...faces) {
  const game = { ...GAMES[0], apply: (_state, _move, chance) => void luck(chance) };
  const referee = startGame(game, { seed: 1 });
  const asked: string[] = [];
  const result = await throwByHand(referee, referee.legalMoves()[0], (wanted) => {
    asked.push(`${wanted.thrown} of ${wanted.faces.length}`);
    return Promise.resolve(faces.shift() ?? null);
  });
  return { asked, result };
}

test('each die and coin is asked for in turn, and what it shows decides the next', async () => {
  const luck = (chance) => flipsHeads(chance) && rollDie(chance, rollDie(chance, 6));
  expect(await throwing(luck, 'heads', 4, 3)).toEqual({
    asked: ['coin of 2', 'die of 6', 'die of 4'],
    result: { outcomes: ['heads', 4, 3], allByHand: true },
  });
});

test('an open draw is not thrown by hand, however like a die or a coin it looks', async () => {
  const luck = (chance) => [oneOf(chance, [1, 2, 3]), oneOf(chance, ['heads', 'tails'])];
  const { asked, result } = await throwing(luck);
  expect(asked).toEqual([]);
  expect(result?.outcomes).toHaveLength(2);
});

test('a move that also draws a number is not all by hand, so it cannot be taken back', async () => {
  const { result } = await throwing((chance) => [oneOf(chance, [0, 1]), rollDie(chance, 6)], 5);
  expect(result).toEqual({ outcomes: [expect.any(Number), 5], allByHand: false });
});

test('a throw that is called off calls the move off', async () => {
  expect((await throwing(flipsHeads)).result).toBeNull();
});
