// Somebody's own bot: the function that a bot file exports, and how it is asked for a move.

import { GameFault, HomebrawlError } from '../engine/errors.ts';
import type { BaseView, Game, GameTypes, Move } from '../engine/game.ts';
import { matchFromView } from '../engine/guess.ts';
import { copyOf, deepFreeze } from '../engine/input.ts';
import type { Match } from '../engine/match.ts';
import { legalTexts, readMove } from '../engine/moves.ts';
import type { Random } from '../engine/random.ts';
import { quote } from '../engine/words.ts';

/** All that a bot is given for one move. It is the bot's own, to change or keep. */
export interface BotTurn<T extends GameTypes = GameTypes> {
  readonly view: T['view'] & { readonly seat: number };
  readonly legalMoves: string[];
  /** A match that agrees with the view. Each call deals what is hidden afresh, with new luck. */
  readonly guess: () => Match<T>;
  /** Seeded, from 0 up to, but never, 1. */
  readonly random: () => number;
}

/** Gives one of `legalMoves`. No move is a fault, but its type spares a bot `legalMoves[0]!`. */
export type OwnBot<T extends GameTypes = GameTypes> = (turn: BotTurn<T>) => string | undefined;

/** A bot answered with something other than a legal move. */
export class BadAnswer extends Error {}

/** Any mistake of a bot's file, in a message that begins with the file and line. */
export class BotFault extends GameFault {}

/** A bot's file at one seat of one game. It throws `BotFault`. */
export type Mind = (view: BaseView, random: Random) => Move;

export type BotFile = (game: Game) => Mind;

/** By path, as the command line wrote it. */
export type BotFiles = ReadonlyMap<string, BotFile>;

/**
 * The bot's move, for the view of the seat to move. All that the bot gets is made from the view and
 * `random`, so it has nothing to cheat with. Throws `BadAnswer`, or whatever the bot throws.
 */
export function askBot<T extends GameTypes>(
  game: Game<T>,
  bot: OwnBot<T>,
  view: T['view'],
  random: Random,
): Move {
  const state = game.deal(view, random);
  let frozen: T['view'] | undefined;

  const answer: unknown = bot({
    view: copyOf(view) as BotTurn<T>['view'],
    legalMoves: legalTexts(game, state),
    guess() {
      // A guess's views share parts with this one, and through them a bot could change the rules.
      frozen ??= deepFreeze(copyOf(view));
      return matchFromView(game, frozen, random.fraction());
    },
    random: () => random.fraction(),
  });
  return readAnswer(game, state, answer);
}

function readAnswer<T extends GameTypes>(game: Game<T>, state: T['state'], answer: unknown): Move {
  if (answer instanceof Promise) {
    // Or its failure would end the process before this one is reported.
    answer.catch(() => {});
    throw new BadAnswer('It returned a promise. A bot cannot be async: it must return its move.');
  }
  if (typeof answer !== 'string') {
    const example = quote(legalTexts(game, state)[0]);
    throw new BadAnswer(`It returned ${quote(answer)}, not one of legalMoves, such as ${example}.`);
  }
  try {
    return readMove(game, state, answer);
  } catch (error) {
    if (!(error instanceof HomebrawlError)) throw error;
    const played = error.code === 'illegal-move' ? `It played ${quote(answer)} illegally. ` : '';
    throw new BadAnswer(`${played}${error.message}`);
  }
}
