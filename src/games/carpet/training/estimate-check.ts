import { samplePositions } from '../../../bots/fitting/positions.ts';
import { houseRules, type Table } from '../../../bots/fitting/tables.ts';
import type { Effort } from '../../../bots/training.ts';
import { RandomChance, type Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import { createRandom, type Random } from '../../../engine/random.ts';
import { FITTED } from '../bots/fitted.ts';
import playbook from '../bots/index.ts';
import { Judge } from '../bots/judge.ts';
import { normal } from '../bots/policy.ts';
import { carpet } from '../rules/index.ts';
import { clone, type CarpetState } from '../rules/state.ts';
import { playForLuck } from './lessons.ts';
import { lopsided } from './lopsided.ts';

const TABLES: Readonly<Record<string, (random: Random) => Table>> = {
  'usual teams': () => ({}),
  lopsided: (random) => ({ seats: lopsided(random) }),
  'house rules': (random) => houseRules(carpet, random),
};
const PLAYOUTS = 6;
const SHARE = 0.01;

/**
 * How far the estimate alone is from what `normal` bots go on to score. Each playout has the luck
 * of its rolls taken off, which averages nothing, so that a few playouts do the work of many.
 */
export function checkEstimate(effort: Effort): string[] {
  const judge = new Judge(FITTED);
  const dice = new RandomChance(createRandom(effort.seed, 'playouts'));

  return Object.entries(TABLES).map(([title, table]) => {
    const positions = samplePositions(playbook, { ...effort, share: SHARE, table, note: clone });
    const findings = positions.map(({ note: state }) => {
      const scores = Array.from({ length: PLAYOUTS }, () => evenScore(clone(state), judge, dice));
      const score = mean(scores);
      const noise = mean(scores.map((each) => (each - score) ** 2)) / (PLAYOUTS - 1);
      return { gap: Math.abs(must(playbook.estimate(state)[0]) - score), noise };
    });

    const gap = mean(findings.map((found) => found.gap));
    const squared = mean(findings.map((found) => found.gap ** 2));
    const noiseShare = Math.min(1, mean(findings.map((found) => found.noise)) / squared);
    const error = gap * Math.sqrt(1 - noiseShare);
    return (
      `${title}: mean error ${(100 * error).toFixed(1)} points in ${findings.length} positions,` +
      ` or ${(100 * gap).toFixed(1)} with the playouts' noise left in`
    );
  });
}

function evenScore(state: CarpetState, judge: Judge, dice: Chance): number {
  let luck = 0;
  while (!state.result) luck += playForLuck(state, normal(state, judge), judge, dice);
  return judge.chance(state, 0) - luck;
}

function mean(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}
