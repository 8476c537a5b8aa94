import type { Game, GameTypes } from './game.ts';
import { matchOf, type Match } from './match.ts';
import { createRandom, type Seed } from './random.ts';
import { Referee } from './referee.ts';
import { readSeats } from './seats.ts';

/** A match dealt from a view, which it may share parts of. `seed` gives the deal and all its luck. */
export function matchFromView<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  seed: Seed | undefined,
): Match<T> {
  const unnamed = view.seats.map(() => ({}));
  const referee = new Referee(game, {
    revision: game.revision,
    rules: view.rules,
    seats: readSeats(game, unnamed),
    seed,
    guess: game.deal(view, createRandom(seed, 'guess')),
  });
  if (view.result && !referee.result) referee.stop(view.result);
  return matchOf(referee);
}
