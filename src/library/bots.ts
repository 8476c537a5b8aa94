import { checkMoversView, moveFor } from '../bots/levels.ts';
import type { OwnBot } from '../bots/own-bot.ts';
import { refuse } from '../engine/errors.ts';
import type { BaseView, Game } from '../engine/game.ts';
import { checkOptions } from '../engine/input.ts';
import { createRandom, type Seed } from '../engine/random.ts';
import { readLevel, type BotLevel } from '../engine/seats.ts';
import { readSeed } from '../engine/start.ts';
import { quote } from '../engine/words.ts';
import { readGame, type TypesIn, type TypesOf } from './games.ts';

export interface BotOptions {
  /** With a seed, a fresh bot gives the same move for the same view on any machine. */
  readonly seed?: Seed;
  /** How much `hard` searches for a move, in place of the game's own figure. */
  readonly budget?: number;
  /** The game to play, if it is not a built-in one. */
  readonly game?: Game;
}

export interface Bot {
  /** A legal move for the seat whose view this is, which must be the seat to move. */
  choose(view: BaseView): string;
}

/** What a bot file exports. `G` is a built-in game's id, or the type of what `defineGame` gave. */
export type BotFunction<G extends string | Game = string> = OwnBot<
  G extends string ? TypesOf<G> : TypesIn<G>
>;

export function createBot(level: BotLevel, options: BotOptions = {}): Bot {
  const checkedLevel = readLevel(level);
  checkOptions('createBot', options, ['seed', 'budget', 'game']);
  const random = createRandom(readSeed(options.seed), 'bot');
  const budget = readBudget(options.budget);
  const given = options.game ? readGame(options.game) : undefined;

  return {
    choose(view) {
      checkMoversView(view);
      const game = given ?? readGame(view.game);
      if (view.game !== game.id) {
        refuse('bad-argument', `This bot plays ${quote(game.id)}, not ${quote(view.game)}.`);
      }
      return moveFor(game, checkedLevel, view, random, budget);
    },
  };
}

function readBudget(budget: unknown): number | undefined {
  if (budget === undefined) return undefined;
  if (typeof budget === 'number' && Number.isInteger(budget) && budget >= 1) return budget;
  return refuse('bad-argument', `A budget must be a whole number from 1, not ${quote(budget)}.`);
}
