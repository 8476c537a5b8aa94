import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { triad } from '../rules/index.ts';
import type { TriadState } from '../rules/state.ts';
import type { TriadView } from '../rules/view.ts';
import type { Thinking } from '../../../bots/playbook.ts';
import { after, levelBoards, turnsLeft } from './judgement.ts';
import { glanceAt } from './quick.ts';
import { prospectsOf } from './replies.ts';
import { ALWAYS_SOLVED, rate } from './search.ts';
import { Solver } from './solver.ts';

/**
 * The best-rated move, with one exception. Perfect play draws most boards, and would draw them
 * again until the turn limit, so the opening of a Sudden Death board is played only to win.
 */
export function hard(view: TriadView, thinking: Thinking): Move {
  const state = triad.deal(view, thinking.random);
  const pressesOn = state.rules.open && levelBoards(state) > 0 && turnsLeft(state) > ALWAYS_SOLVED;
  const sharpest = pressesOn ? sharpestMove(state, thinking.budget / 2) : null;
  const budget = pressesOn ? thinking.budget / 2 : thinking.budget;
  return sharpest ?? must(rate(view, { ...thinking, budget })[0]).move;
}

/** A forced win, or else the move likeliest to win, even if a perfect reply would refute it. */
function sharpestMove(state: TriadState, budget: number): Move | null {
  const solver = new Solver(state);
  solver.limit = budget;
  let sharpest: Move | null = null;
  let most = 0;

  for (const { move } of glanceAt(state)) {
    const win = prospectsOf(solver, state, move)?.win;
    if (win === undefined) break;
    if (win === 1 && solver.score(after(state, move), state.turn) === 1) return move;
    if (win <= most) continue;
    sharpest = move;
    most = win;
  }
  return sharpest;
}
