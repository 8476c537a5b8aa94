import { GameFault, HomebrawlError, refuse } from '../engine/errors.ts';
import type { BaseView, Game, GameTypes } from '../engine/game.ts';
import { matchFromView } from '../engine/guess.ts';
import { checkOptions, copyOf, deepFreeze, isObject } from '../engine/input.ts';
import type { Match } from '../engine/match.ts';
import type { Seed } from '../engine/random.ts';
import { resolveRules } from '../engine/rules.ts';
import { readSeed } from '../engine/start.ts';
import { quote } from '../engine/words.ts';
import { readGame, type TypesOf } from './games.ts';

export interface GuessOptions {
  /** For the guess, and for the chance of the moves to come. */
  readonly seed?: Seed;
  /** The view's game, if it is not a built-in one. */
  readonly game?: Game;
}

/** A match that agrees with all that a view shows, with whatever it hides dealt at random. */
export function guessMatch<T extends GameTypes>(
  view: BaseView,
  options: GuessOptions & { readonly game: Game<T> },
): Match<T>;
export function guessMatch<Id extends string>(
  view: BaseView<Id>,
  options?: GuessOptions,
): Match<TypesOf<Id>>;
export function guessMatch(view: BaseView, options: GuessOptions = {}): Match {
  checkOptions('guessMatch', options, ['seed', 'game']);
  if (!isObject(view) || !isObject(view.rules) || !Array.isArray(view.seats) || !('seat' in view)) {
    refuse('bad-argument', 'guessMatch needs a view, as in match.view(0).');
  }
  const seed = readSeed(options.seed);
  const game = readGame(options.game ?? view.game);
  if (view.game !== game.id) {
    refuse('bad-argument', `This is a view of ${quote(view.game)}, not of ${quote(game.id)}.`);
  }

  const rules = resolveRules(game, undefined, view.rules);
  try {
    // A state may share parts of its view, which the caller is free to change.
    const match = matchFromView(game, deepFreeze(copyOf({ ...view, rules })), seed);
    match.view(view.seat);
    return match;
  } catch (error) {
    const cause =
      error instanceof GameFault || error instanceof HomebrawlError ? error.message : '';
    return refuse('bad-argument', `This is not a whole view of ${game.name}. ${cause}`.trim());
  }
}
