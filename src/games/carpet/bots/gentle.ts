import type { Offer } from '../../../bots/playbook.ts';
import type { Move } from '../../../engine/game.ts';
import { END_TURN, verbIn } from '../rules/moves.ts';
import type { CarpetState } from '../rules/state.ts';

/** It walks into danger and picks the tougher enemy, but never stands idle or ducks a fight. */
export function mildMoves(_guess: CarpetState, { keenest, ideas }: Offer): readonly Move[] {
  const isAttack = (move: Move): boolean => verbIn(move) === 'attack';
  return ideas.filter((move) => move !== END_TURN && (isAttack(move) || !isAttack(keenest)));
}
