import { GameFault, refuse } from '../engine/errors.ts';
import type { BaseView, Game, GameTypes } from '../engine/game.ts';
import { checkOptions, copyOf, deepFreeze, isObject } from '../engine/input.ts';
import { matchOf, type Match } from '../engine/match.ts';
import { createRandom, type Seed } from '../engine/random.ts';
import { Referee } from '../engine/referee.ts';
import { resolveRules } from '../engine/rules.ts';
import { readSeats } from '../engine/seats.ts';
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
  const unnamed = view.seats.map(() => ({}));
  const seats = readSeats(game, unnamed);
  const guess = dealt(game, view, seed);
  const referee = new Referee(game, { revision: game.revision, rules, seats, seed, guess });
  if (view.result && !referee.result) referee.stop(view.result);
  return matchOf(referee);
}

function dealt(game: Game, view: BaseView, seed: Seed | undefined): object {
  try {
    // A state may share parts of its view, which the caller is free to change.
    const state = game.deal(deepFreeze(copyOf(view)), createRandom(seed, 'guess'));
    game.view(state, view.seat);
    return state;
  } catch (error) {
    const cause = error instanceof GameFault ? ` ${error.message}` : '';
    return refuse('bad-argument', `This is not a whole view of ${game.name}.${cause}`);
  }
}
