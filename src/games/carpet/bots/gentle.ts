import type { Offer } from '../../../bots/playbook.ts';
import type { Move } from '../../../engine/game.ts';
import { isInventionMove } from '../../../inventions/moves.ts';
import { END_TURN, verbIn } from '../rules/moves.ts';
import type { CarpetState } from '../rules/state.ts';
import { freshActions } from '../rules/turn.ts';

/** It walks into danger and stays there, but never passes a whole turn or ducks a fight. */
export function mildMoves(guess: CarpetState, { keenest, ideas }: Offer): readonly Move[] {
  if (isAttack(keenest)) return ideas.filter(isAttack);
  const hasActed = guess.actions < freshActions(guess, guess.turn);
  return ideas.filter((move) => move !== END_TURN || hasActed);
}

function isAttack(move: Move): boolean {
  return !isInventionMove(move) && verbIn(move) === 'attack';
}
