import { must } from '../../engine/errors.ts';
import { createRandom } from '../../engine/random.ts';
import type { Referee } from '../../engine/referee.ts';
import { playbookOf } from '../playbooks.ts';
import { sum } from './figures.ts';
import { playOn, rethrown, type Playout } from './playouts.ts';
import type { Start } from './spots.ts';

/** Steps of this size round a circle spread out most evenly, however many are taken. */
const GOLDEN_STEP = 0.618_033_988_749_895;

export interface SamplingTask {
  readonly seed: string;
  /** Each is played from in proportion to its weight. */
  readonly targets: readonly { spot: number; start: Start; weight: number }[];
  readonly toEnd: boolean;
  /** It stops at whichever of these it reaches first. */
  readonly moves: number;
  readonly playouts: number;
}

export interface Sample extends Playout {
  readonly spot: number;
}

export function sample(referee: Referee, task: SamplingTask): Sample[] {
  const { game } = referee;
  const playbook = playbookOf(game);
  const random = createRandom(task.seed, 'playouts');
  const total = sum(task.targets.map(({ weight }) => weight));
  const samples: Sample[] = [];

  let place = random.fraction();
  for (let spent = 0; spent < task.moves && samples.length < task.playouts;) {
    place = (place + GOLDEN_STEP) % 1;
    let left = place * total;
    const target = task.targets.find(({ weight }) => (left -= weight) < 0);
    const { spot, start } = target ?? must(task.targets.at(-1));

    const state = start.isBeforeLuck
      ? rethrown(referee, start.seq, random)
      : game.clone(referee.moment(start.seq).state);
    const playout = playOn(playbook, state, random, task.toEnd);
    samples.push({ spot, ...playout });
    spent += playout.work;
  }
  return samples;
}
