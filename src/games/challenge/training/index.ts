import { refuse } from '../../../engine/errors.ts';
import type { Training } from '../../../bots/training.ts';
import type { ChallengeTypes } from '../rules/index.ts';
import { checkEndings } from './endings.ts';
import { fitToPlay, fitToSolutions } from './fit.ts';
import { lopsided } from './lopsided.ts';

export default {
  lopsided,
  /** Each part is a table of bots/fitted.ts. */
  fit(effort, part = 'duel') {
    if (part === 'solved') return fitToSolutions(effort);
    if (part === 'duel' || part === 'crowd') return fitToPlay(effort, part === 'crowd');
    return refuse('bad-argument', `The parts are duel, crowd and solved, not ${part}.`);
  },
  checks: { endings: checkEndings },
} satisfies Training<ChallengeTypes>;
