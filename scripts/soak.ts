import { Command } from 'commander';
import { startRandomGame } from '../src/check/random-terms.ts';
import { RandomChance } from '../src/engine/chance.ts';
import type { Game } from '../src/engine/game.ts';
import { sentence } from '../src/engine/names.ts';
import { createRandom } from '../src/engine/random.ts';
import { Story } from '../src/engine/story.ts';
import { findGame, GAMES } from '../src/games/catalogue.ts';

const flags = new Command('npm run soak --')
  .description('Plays random games under random options and seat counts, and fails on any error.')
  .option('--game <id>', 'only this game')
  .option('--games <count>', 'how many of each', Number, 2000)
  .option('--seed <text>', 'the seed of the run', 'soak')
  .parse()
  .opts<{ game?: string; games: number; seed: string }>();

for (const game of flags.game ? [findGame(flags.game)] : GAMES) {
  let moves = 0;
  for (let index = 0; index < flags.games; index++) {
    const seed = `${flags.seed} ${index}`;
    try {
      moves += playOut(game, seed);
    } catch (error) {
      throw new Error(`${game.name} failed with the seed "${seed}".`, { cause: error });
    }
  }
  console.log(`${game.name}: ${flags.games} games and ${moves} moves, with no error.`);
}

function playOut(game: Game, seed: string): number {
  const referee = startRandomGame(game, seed);
  const state = game.clone(referee.moment().state);
  const random = createRandom(seed, 'play');
  const chance = new RandomChance(random);
  let pieces: string | undefined;
  let moves = 0;

  for (; game.result(state) === null; moves++) {
    if (pieces === undefined && game.view(state, null).turnNumber > 0) pieces = census(game, state);
    const story = new Story();
    game.apply(state, random.pick(game.legalMoves(state)), chance, story);
    for (const event of story.inFull()) {
      const line = sentence(game.describe(event, referee.names) ?? '');
      if (/undefined|NaN/.test(line)) throw new Error(`The log says: ${line}`);
    }
  }
  if (pieces !== undefined && pieces !== census(game, state)) throw new Error('A piece was lost.');
  return moves;
}

function census(game: Game, state: object): string {
  return game.pieces(state).toSorted().join();
}
