import { checkEstimate, type Playouts } from '../../../bots/fitting/estimate-error.ts';
import type { Effort, Training } from '../../../bots/training.ts';
import { refuse } from '../../../engine/errors.ts';
import { listed, quote } from '../../../engine/words.ts';
import { FITTED } from '../bots/fitted.ts';
import playbook from '../bots/index.ts';
import { Judge } from '../bots/judge.ts';
import type { CarpetTypes } from '../rules/index.ts';
import { checkFamilyTables } from './family-tables.ts';
import { fitNetwork } from './fit.ts';
import { scoreWithoutLuck } from './lessons.ts';
import { lopsided } from './lopsided.ts';
import { fitWorths } from './worths.ts';

const PARTS = new Map<string, (effort: Effort) => object>([
  // For bots/fitted.ts: trained further, or from nothing.
  ['network', (effort) => fitNetwork(effort, { start: FITTED, pace: 0.0007, foresight: 0.92 })],
  ['fresh-network', (effort) => fitNetwork(effort, { pace: 0.003, foresight: 0.92 })],
  // For WORTH in bots/weights.ts. The network's features use it, so train that further afterwards.
  ['worth', fitWorths],
]);

const judge = new Judge(FITTED);

/** Games are long, but with their luck taken off a few do the work of many. */
const PLAYOUTS: Playouts<CarpetTypes> = {
  count: 8,
  score: (state, dice) => scoreWithoutLuck(state, judge, dice),
};

export default {
  lopsided,
  fit(effort, part = 'network') {
    const problem = `There is no part ${quote(part)}: choose ${listed([...PARTS.keys()], 'or')}.`;
    return (PARTS.get(part) ?? refuse('bad-argument', problem))(effort);
  },
  checks: {
    estimate: (effort) => checkEstimate(playbook, lopsided, effort, PLAYOUTS),
    tables: checkFamilyTables,
  },
} satisfies Training<CarpetTypes>;
