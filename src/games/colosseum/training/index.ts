import { checkEstimate } from '../../../bots/fitting/estimate-error.ts';
import { fitNetwork } from '../../../bots/fitting/forecasts.ts';
import { learnByPractice } from '../../../bots/fitting/practice.ts';
import type { Effort, Training } from '../../../bots/training.ts';
import { scoreOf } from '../../../engine/results.ts';
import { listed } from '../../../engine/words.ts';
import playbook from '../bots/index.ts';
import { prospectsOf } from '../bots/prospects.ts';
import { POLICY } from '../bots/weights.ts';
import type { ColosseumTypes } from '../rules/index.ts';
import { rivalOf } from '../rules/state.ts';
import { lopsided, playByTurns } from './games.ts';
import { countKeeping } from './keeping.ts';
import { practise } from './practice.ts';

const PARTS: Readonly<Record<string, (effort: Effort) => object>> = {
  policy: (effort) =>
    learnByPractice({ ...effort, start: POLICY, temperature: 16, play: practise }),
  keeping: countKeeping,
  estimate: (effort) =>
    fitNetwork({
      ...effort,
      units: 8,
      play(seed, look) {
        const result = playByTurns(seed, (state) => {
          const { turn } = state;
          look(turn, prospectsOf(state, turn), prospectsOf(state, rivalOf(turn)));
        });
        return scoreOf(result, 0);
      },
    }),
};

export default {
  lopsided,
  checks: { estimate: (effort) => checkEstimate(playbook, lopsided, effort) },
  fit(effort, part = 'estimate') {
    const fit = PARTS[part];
    if (!fit) throw new Error(`Colosseum's weights are ${listed(Object.keys(PARTS))}.`);
    return fit(effort);
  },
} satisfies Training<ColosseumTypes>;
