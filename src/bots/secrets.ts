import type { Game, GameTypes, Move, Seat } from '../engine/game.ts';
import { createRandom } from '../engine/random.ts';

/** Even between two hidden cards, this many guesses are hardly ever all right. */
const GUESSES = 12;

/** Whether a position holds anything that a seat would have to guess. */
export function hidesFrom<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  seat: Seat,
): boolean {
  const view = game.view(state, seat);
  const inFull = (some: T['state']): string =>
    JSON.stringify([game.toPosition(some), view.seats.map((_, eyes) => game.view(some, eyes))]);
  const truth = inFull(state);
  const random = createRandom(0, 'secrets');
  for (let guess = 0; guess < GUESSES; guess++) {
    if (inFull(game.deal(view, random)) !== truth) return true;
  }
  return false;
}

/** Whether other seats are not told a move. */
export function isSecret<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  move: Move,
): boolean {
  return (
    game.disguiseMove !== undefined &&
    game.disguiseMove(state, move) !== game.formatMove(state, move)
  );
}
