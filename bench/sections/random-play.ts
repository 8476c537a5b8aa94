import { RandomChance } from '../../src/engine/chance.ts';
import type { Game } from '../../src/engine/game.ts';
import type { Invention } from '../../src/engine/invention.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { paceOf, type Pace } from '../measure.ts';
import { figure, printTable } from '../report.ts';
import type { Section } from '../section.ts';

export const randomPlay: Section = {
  id: 'random',
  title: 'Random play: default rules, set-up included, one thread',
  run({ games, seconds }) {
    const rows = games.map((game) => {
      const { calls, units } = randomPaceOf(game, seconds);
      return [game.name, figure(calls), figure(units), figure(units / calls)];
    });
    printTable(['', 'games a second', 'moves a second', 'moves a game'], rows);
  },
};

const measured = new Map<Game, Pace>();

/** Calls are games and units are moves. Each game is measured once in a run. */
export function randomPaceOf(game: Game, seconds: number): Pace {
  const known = measured.get(game);
  if (known) return known;

  const pace = paceOf(seconds, randomGames(game));
  measured.set(game, pace);
  return pace;
}

/** Each call plays a game, and gives its number of moves. */
export function randomGames(game: Game, inventions: readonly Invention[] = []): () => number {
  const { terms } = startGame(game, { seed: 'bench', inventions });
  const random = createRandom('bench', 'moves');
  const chance = new RandomChance(random);
  return () => {
    const state = game.start(terms, chance);
    let moves = 0;
    for (; game.result(state) === null; moves++) {
      game.apply(state, random.pick(game.legalMoves(state)), chance);
    }
    return moves;
  };
}
