import type { Table } from '../src/bots/fitting/tables.ts';
import { moveFor } from '../src/bots/levels.ts';
import type { Game } from '../src/engine/game.ts';
import { createRandom } from '../src/engine/random.ts';
import type { Referee } from '../src/engine/referee.ts';
import { startGame } from '../src/engine/start.ts';

/** The share of its moves that the person leaves to `easy`. */
const SLIPS = 0.5;

/** A finished game of `normal` against a stand-in for a person, whose seat `number` chooses. */
export function gameToReview(game: Game, table: Table, seed: string, number: number): Referee {
  const referee = startGame(game, { ...table, seed });
  const person = number % referee.terms.seats.length;
  const random = createRandom(seed, 'players');
  for (let seat; (seat = referee.toMove) !== null;) {
    const level = seat === person && random.fraction() < SLIPS ? 'easy' : 'normal';
    referee.play(moveFor(game, level, referee.view(seat), random));
  }
  return referee;
}
