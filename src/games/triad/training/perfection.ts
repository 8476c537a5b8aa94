import { must } from '../../../engine/errors.ts';
import { openingOf } from '../../../bots/fitting/tables.ts';
import { playOut } from '../../../bots/self-play.ts';
import type { Effort } from '../../../bots/training.ts';
import playbook from '../bots/index.ts';
import { Solver } from '../bots/solver.ts';
import { triad } from '../rules/index.ts';
import type { TriadState } from '../rules/state.ts';

/** How much `hard` gives away against itself with open hands, which is what better play could gain. */
export function checkPerfection({ games, seed }: Effort): string[] {
  let [moves, slips, lost] = [0, 0, 0];
  for (let game = 0; game < games; game++) {
    const state = openingOf(triad, { seats: [{}, {}] }, `${seed} ${game}`);
    const solver = new Solver(state);
    const values: number[] = [];
    const watch = (position: TriadState): void => {
      values.push(must(solver.score(position, 0)));
    };
    playOut(playbook, state, { levels: ['hard', 'hard'], seed: `${seed} ${game}`, watch });
    watch(state);

    const changes = values.slice(1).map((value, at) => Math.abs(value - must(values[at])));
    moves += changes.length;
    slips += changes.filter((change) => change > 0).length;
    lost += changes.reduce((sum, change) => sum + change, 0);
  }
  const points = ((100 * lost) / games / 2).toFixed(1);
  return [
    `At full budget, ${slips} of hard's ${moves} moves in ${games} games were worse than the best.`,
    `They cost each seat ${points} points a game.`,
  ];
}
