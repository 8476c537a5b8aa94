import { isPicking, type TriadState } from '../rules/state.ts';
import { Solver } from './solver.ts';

/** Cards tried on cells: enough for an empty board. */
const MOST_WORK = 40_000_000;

/** Closed hands cannot be solved. Nor can a level board that Sudden Death would deal again. */
export function solve(state: TriadState): number[] | null {
  if (isPicking(state) || !state.rules.open) return null;
  const solver = new Solver(state);
  solver.limit = MOST_WORK;
  const score = solver.score(state, 0);
  if (score === null || (score === 0.5 && state.rules.suddenDeath)) return null;
  return [score, 1 - score];
}
