import type { Offer } from '../../../bots/playbook.ts';
import type { Move } from '../../../engine/game.ts';
import { legalMoves } from '../rules/legal.ts';
import { ATTACK, cardIn, END, verbIn } from '../rules/moves.ts';
import { sideOf, type State } from '../rules/state.ts';
import { drawsAmong } from './drawing.ts';

/** It leaves tricks in its hand and creatures in danger, but always draws, builds and attacks. */
export function mildMoves(guess: State, { keenest, ideas }: Offer): readonly Move[] {
  if (keepsThingsMoving(guess, keenest)) return [];
  const canAttack = legalMoves(guess).includes(ATTACK);
  return ideas.filter((move) => move !== END || !canAttack);
}

function keepsThingsMoving(guess: State, move: Move): boolean {
  const verb = verbIn(move);
  if (verb === 'play')
    return drawsAmong(guess.rules, sideOf(guess, guess.turn), [cardIn(move)]) > 0;
  return verb === 'energy' || verb === 'attack';
}
