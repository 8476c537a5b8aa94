import type { Move } from '../../../engine/game.ts';
import type { TriadState } from '../rules/state.ts';
import { exp } from '../../../bots/arithmetic.ts';
import { after, turnsLeft } from './judgement.ts';
import { glanceAt } from './quick.ts';
import type { Solver } from './solver.ts';

const LIKELY_REPLIES = 8;
/** A reply that looks this much worse is e times less likely. */
const REPLY_SPREAD = 0.08;

export interface Prospects {
  readonly score: number;
  /** The chance of a win outright. */
  readonly win: number;
}

/** What comes of a move if the rival answers by eye, and both then play perfectly. */
export function prospectsOf(solver: Solver, state: TriadState, move: Move): Prospects | null {
  const next = after(state, move);
  if (turnsLeft(state) === 1 || next.result || solver.work > solver.limit) return null;

  let scores = 0;
  let wins = 0;
  let weights = 0;
  for (const reply of glanceAt(next).slice(0, LIKELY_REPLIES)) {
    const score = solver.score(after(next, reply.move), state.turn);
    if (score === null) return null;
    const weight = exp(reply.chance / REPLY_SPREAD);
    scores += weight * score;
    if (score === 1) wins += weight;
    weights += weight;
  }
  return { score: scores / weights, win: wins / weights };
}
