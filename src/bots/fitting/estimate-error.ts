import { RandomChance } from '../../engine/chance.ts';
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

/**
 * How far the estimate is from what `normal` goes on to score, in games of two seats. It is for
 * games whose `normal` reads nothing hidden, as its playouts are from the true state.
 */
export function checkEstimate<T extends GameTypes>(
  playbook: Playbook<T>,
  lopsided: (random: Random) => T['seat'][],
  effort: Effort,
): string[] {
  const { game } = playbook;
  const tables: Record<string, (random: Random) => Table> = {
    usual: () => ({ seats: [{}, {}] }),
    lopsided: (random) => ({ seats: lopsided(random) }),
    'house rules': (random) => houseRules(game, random, [{}, {}]),
  };
  const random = createRandom(effort.seed, 'playouts');

  return Object.entries(tables).map(([name, table]) => {
    const note = (state: T['state']): T['state'] => game.clone(state);
    const positions = samplePositions(playbook, { ...effort, share: SHARE, table, note });
    let [errors, squares] = [0, 0];
    for (const { note: state } of positions) {
      const score = meanScore(playbook, state, random);
      const error = must(playbook.estimate(game.clone(state))[0]) - score;
      errors += Math.abs(error);
      squares += error * error - (score * (1 - score)) / (PLAYOUTS - 1);
    }
    const mean = (100 * errors) / positions.length;
    const root = 100 * Math.sqrt(Math.max(0, squares / positions.length));
    return (
      `${name}: mean error ${mean.toFixed(1)} points with the playouts' noise in, ` +
      `root mean square ${root.toFixed(1)} with it out (${positions.length} positions)`
    );
  });
}

function meanScore<T extends GameTypes>(
  playbook: Playbook<T>,
  start: T['state'],
  random: Random,
): number {
  const { game } = playbook;
  const chance = new RandomChance(random);
  let total = 0;
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    const state = game.clone(start);
    while (!game.result(state))
      game.apply(state, playbook.normal(game.clone(state), random), chance);
    total += scoreOf(must(game.result(state)), 0);
  }
  return total / PLAYOUTS;
}
