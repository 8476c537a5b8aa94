import type { Offer } from '../../../bots/playbook.ts';
import type { Move } from '../../../engine/game.ts';
import { rankOf } from '../../../engine/playing-cards.ts';
import { legalMoves } from '../rules/legal.ts';
import { ATTACK, cardIn, END, verbIn } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import { BILL, PROFESSOR_OAK } from '../rules/trainers.ts';

/** It leaves tricks in its hand and creatures in danger, but always draws, builds and attacks. */
export function mildMoves(guess: State, { keenest, ideas }: Offer): readonly Move[] {
  if (keepsThingsMoving(keenest)) return [];
  const canAttack = legalMoves(guess).includes(ATTACK);
  return ideas.filter((move) => move !== END || !canAttack);
}

function keepsThingsMoving(move: Move): boolean {
  const verb = verbIn(move);
  if (verb === 'play') return [BILL, PROFESSOR_OAK].includes(rankOf(cardIn(move)));
  return verb === 'energy' || verb === 'attack';
}
