import { resolveRules } from '../../engine/rules.ts';
import type { ReadyQuestion } from '../../lab/questions.ts';
import { skyAce } from './rules/index.ts';

const SECOND_THOUGHTS = resolveRules(skyAce, 'second-thoughts');
const LUNCHTIME = resolveRules(skyAce, 'lunchtime');

export const QUESTIONS: readonly ReadyQuestion[] = [
  {
    id: 'death-spiral',
    title: 'Is there a death spiral?',
    terms: { kind: 'compare', rules: { handShrinks: false }, games: 1000 },
  },
  {
    id: 'spiral-cure',
    title: 'Do rounding up and full hands cure the death spiral?',
    terms: { kind: 'compare', rules: SECOND_THOUGHTS, against: LUNCHTIME, games: 1000 },
  },
  {
    id: 'every-time',
    title: 'How often is Every Time used?',
    terms: { kind: 'simulate', games: 500 },
  },
  {
    id: 'more-heroes',
    title: 'How do full hands play with four heroes?',
    terms: {
      kind: 'compare',
      rules: { handShrinks: false },
      bots: ['normal', 'normal', 'normal', 'normal'],
      games: 400,
    },
  },
  {
    id: 'best-attacks',
    title: 'Which order of attacks is best?',
    terms: { kind: 'rank', subject: 'attacks', rules: SECOND_THOUGHTS, games: 6000 },
  },
  {
    id: 'best-defences',
    title: 'Which order of defences is best?',
    terms: { kind: 'rank', subject: 'defences', rules: SECOND_THOUGHTS, games: 6000 },
  },
  {
    id: 'best-build',
    title: 'Which of the 576 builds is best?',
    terms: { kind: 'rank', subject: 'builds', rules: SECOND_THOUGHTS, games: 6000 },
  },
];
