import { resolveRules } from '../../engine/rules.ts';
import type { ReadyQuestion } from '../../lab/questions.ts';
import { carpet } from './rules/index.ts';

export const QUESTIONS: readonly ReadyQuestion[] = [
  {
    id: 'fair-fight',
    title: 'Is Fair fight fair?',
    terms: { kind: 'compare', rules: resolveRules(carpet, 'fair-fight'), games: 1000 },
  },
  {
    id: 'best-item',
    title: 'Which item is strongest?',
    terms: { kind: 'rank', subject: 'items', games: 2700 },
  },
  {
    id: 'carrying',
    title: 'Were the carrying limits needed?',
    terms: {
      kind: 'compare',
      rules: { bossCarries: 9, generalCarries: 9, normalCarries: 9 },
      games: 400,
    },
  },
  {
    id: 'first-draft',
    title: 'How fair is the First draft?',
    terms: { kind: 'compare', rules: resolveRules(carpet, 'first-draft'), games: 400 },
  },
];
