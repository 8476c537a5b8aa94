import { must } from '../engine/errors.ts';
import type { Game, GameTypes, Move } from '../engine/game.ts';
import { createRandom, type Random } from '../engine/random.ts';
import { scoreOf } from '../engine/results.ts';
import { generalReason } from './general-reason.ts';
import { solveGenerally } from './general-solver.ts';
import type { Playbook } from './playbook.ts';
import { playRandomly, treeSearch } from './tree-search.ts';

/** How many playouts each level, and each estimate, is given. */
const EFFORT = { easy: 12, normal: 150, hard: 5000, estimate: 60 };
const REVIEW_PLAYOUTS = 160_000;
const PLAYOUT_MICROSECONDS = 30;

/** Bots, hints and review for any game, from its rules alone. */
export function generalPlaybook<T extends GameTypes>(game: Game<T>, effort = EFFORT): Playbook<T> {
  const searching =
    (budget: number) =>
    (guess: T['state'], random: Random, only?: readonly Move[]): Move => {
      const legal = game.legalMoves(guess);
      if (legal.length === 1) return must(legal[0]);
      // One guess would pass for the truth, so the search deals its own from the mover's view.
      const view = game.view(guess, game.toMove(guess));
      return must(treeSearch(game, view, { budget, random }, only)[0]).move;
    };

  return {
    game,
    budget: effort.hard,
    choiceCost: {
      normal: effort.normal * PLAYOUT_MICROSECONDS,
      invented: effort.normal * PLAYOUT_MICROSECONDS,
      gentle: 8 * effort.normal * PLAYOUT_MICROSECONDS,
      hard: effort.hard * PLAYOUT_MICROSECONDS,
    },
    easy: searching(effort.easy),
    normal: searching(effort.normal),
    among: (guess, moves, random) => searching(effort.normal)(guess, random, moves),
    rate: (view, thinking) => treeSearch(game, view, thinking),
    estimate: (state, care = 1) => estimate(game, state, effort.estimate * care),
    solve: (state) => solveGenerally(game, state),
    reviewMoves: Math.ceil(REVIEW_PLAYOUTS / effort.normal),
    reason: (view, move, names) => generalReason(game, view, move, names),
  };
}

/** The same luck every time, so that a chart moves only when the game does. */
function estimate<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  playouts: number,
): number[] {
  const random = createRandom(0, 'estimate');
  const results = Array.from({ length: playouts }, () => {
    const playout = game.clone(state);
    playRandomly(game, playout, random);
    return game.result(playout);
  });

  const { seats } = game.view(state, null);
  return seats.map((_, seat) => {
    const scores = results.map((result) => (result ? scoreOf(result, seat) : 1 / seats.length));
    return scores.reduce((sum, score) => sum + score) / playouts;
  });
}
