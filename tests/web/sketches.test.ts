import { expect, test } from 'vitest';
import { gameFromArgument } from '../../src/cli/game-argument.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { sketch as kitSketch } from '../../src/web/tables/kit/sketch.ts';

const MOVES = 60;
const BUILT_IN = ['colosseum', 'sky-ace', 'challenge', 'carpet', 'triad'];
const FROM_FILES = ['examples/magpies.ts', 'examples/ripples.ts', 'examples/wobble.ts'];

test.each([...BUILT_IN, ...FROM_FILES])('no two moves of %s are marked alike', async (name) => {
  const game = await gameFromArgument(name);
  const { sketch } = FROM_FILES.includes(name)
    ? { sketch: kitSketch.bind(null, game) }
    : await import(`../../src/games/${name}/table/sketch.ts`);
  const referee = startGame(game, { seed: 1 });
  const random = createRandom(1, 'moves');

  while (!referee.result && referee.seq < MOVES) {
    const view = referee.view(referee.toMove);
    const moves = random.shuffle([...new Set(referee.legalMoves())]).slice(0, 20);
    const sketches = moves.map((move) => JSON.stringify(sketch(view, move, referee.names)));
    expect(new Set(sketches).size, moves.join('; ')).toBe(moves.length);
    referee.play(moves[0]);
  }
});
