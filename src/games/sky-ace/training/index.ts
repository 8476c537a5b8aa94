import { checkEstimate } from '../../../bots/fitting/estimate-error.ts';
import { fitNetwork } from '../../../bots/fitting/forecasts.ts';
import { learnByPractice } from '../../../bots/fitting/practice.ts';
import type { Effort, Training } from '../../../bots/training.ts';
import { scoreOf } from '../../../engine/results.ts';
import { listed } from '../../../engine/words.ts';
import playbook from '../bots/index.ts';
import { prospectsOf } from '../bots/prospects.ts';
import { POLICY } from '../bots/weights.ts';
import type { SkyAceTypes } from '../rules/index.ts';
import { fitCrowd, fitTells } from './contrasts.ts';
import { duelOpening, lopsided, playByTurns } from './games.ts';
import { practise } from './practice.ts';

const PARTS: Readonly<Record<string, (effort: Effort) => object>> = {
  policy: (effort) =>
    learnByPractice({ ...effort, start: POLICY, temperature: 0.1, play: practise }),
  keeping: fitTells,
  crowd: fitCrowd,
  estimate: (effort) =>
    fitNetwork({
      ...effort,
      units: 8,
      play(seed, look) {
        const state = duelOpening(seed);
        const result = playByTurns(state, seed, () => {
          const { turn } = state;
          look(turn, prospectsOf(state, turn, 1 - turn), prospectsOf(state, 1 - turn, turn));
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
    if (!fit) throw new Error(`Sky Ace's weights are ${listed(Object.keys(PARTS))}.`);
    return fit(effort);
  },
} satisfies Training<SkyAceTypes>;
