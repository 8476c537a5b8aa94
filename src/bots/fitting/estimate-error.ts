import { RandomChance, type Chance } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import type { GameTypes } from '../../engine/game.ts';
import { createRandom, type Random } from '../../engine/random.ts';
import { scoreOf } from '../../engine/results.ts';
import type { Playbook } from '../playbook.ts';
import type { Effort } from '../training.ts';
import { samplePositions } from './positions.ts';
import { houseRules, type Table } from './tables.ts';

const PLAYOUTS = 100;
/** About one position a game, from any moment of a turn. */
const SHARE = 0.01;

export interface Playouts<T extends GameTypes> {
  readonly count: number;
  /** Plays a state to its end, and gives the first seat's score. */
  score(state: T['state'], dice: Chance, random: Random): number;
}

/**
 * How far the estimate is from what `normal` goes on to score, in games of two seats. It is for
 * games whose `normal` reads nothing hidden, as its playouts are from the true state.
 */
export function checkEstimate<T extends GameTypes>(
  playbook: Playbook<T>,
  lopsided: (random: Random) => T['seat'][],
  effort: Effort,
  playouts = plainPlayouts(playbook),
): string[] {
  const { game } = playbook;
  const tables: Record<string, (random: Random) => Table> = {
    usual: () => ({ seats: [{}, {}] }),
    lopsided: (random) => ({ seats: lopsided(random) }),
    'house rules': (random) => houseRules(game, random, [{}, {}]),
  };
  const random = createRandom(effort.seed, 'playouts');
  const dice = new RandomChance(random);

  return Object.entries(tables).map(([name, table]) => {
    const note = (state: T['state']): T['state'] => game.clone(state);
    const positions = samplePositions(playbook, { ...effort, share: SHARE, table, note });
    let [errors, squares] = [0, 0];
    for (const { note: state } of positions) {
      const scores = Array.from({ length: playouts.count }, () =>
        playouts.score(game.clone(state), dice, random),
      );
      const score = meanOf(scores);
      const noise = meanOf(scores.map((each) => (each - score) ** 2)) / (playouts.count - 1);
      const error = must(playbook.estimate(game.clone(state))[0]) - score;
      errors += Math.abs(error);
      squares += error * error - noise;
    }
    const mean = (100 * errors) / positions.length;
    const root = 100 * Math.sqrt(Math.max(0, squares / positions.length));
    return (
      `${name}: mean error ${mean.toFixed(1)} points with the playouts' noise in, ` +
      `root mean square ${root.toFixed(1)} with it out (${positions.length} positions)`
    );
  });
}

function plainPlayouts<T extends GameTypes>(playbook: Playbook<T>): Playouts<T> {
  const { game } = playbook;
  return {
    count: PLAYOUTS,
    score(state, dice, random) {
      while (!game.result(state))
        game.apply(state, playbook.normal(game.clone(state), random), dice);
      return scoreOf(must(game.result(state)), 0);
    },
  };
}

function meanOf(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}
