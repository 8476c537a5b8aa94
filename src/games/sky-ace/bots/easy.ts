import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { legalMoves } from '../rules/legal.ts';
import { HOLD, listIn } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import { bestOf, choicesIn } from './choices.ts';

const FINDS_THE_SQUARE = 0.4;

/** Often takes the first square it sees, throws every matching card, and discards any old one. */
export function easy(guess: State, random: Random): Move {
  const legal = legalMoves(guess);
  if (guess.phase === 'lay' && random.fraction() < FINDS_THE_SQUARE) {
    return bestOf(choicesIn(guess)).move;
  }
  if (guess.phase !== 'attack' && guess.phase !== 'block') return random.pick(legal);

  const size = (move: Move): number => (move === HOLD ? -1 : listIn(move).length);
  return must(random.shuffle(legal).sort((one, other) => size(other) - size(one))[0]);
}
