import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { legalMoves } from '../rules/legal.ts';
import { verbIn, type Verb } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import { bestByRule } from './priorities.ts';

/** How often a move of each kind slips the mind. */
const OVERLOOKED: Partial<Record<Verb, number>> = {
  retreat: 0.8,
  play: 0.6,
  energy: 0.17,
  evolve: 0.2,
};

/** How often a question is answered without a thought. */
const CARELESS = 0.5;

/** Builds and attacks as a good player would, but misses chances and picks carelessly. */
export function easyMove(state: State, random: Random): Move {
  const legal = legalMoves(state);
  const isQuestion = state.phase !== 'main' && state.phase !== 'setup';
  if (isQuestion && random.fraction() < CARELESS) return random.pick(legal);

  const noticed = legal.filter((move) => random.fraction() >= (OVERLOOKED[verbIn(move)] ?? 0));
  return bestByRule(state, noticed);
}
