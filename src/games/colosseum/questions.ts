import type { ReadyQuestion } from '../../lab/questions.ts';

export const QUESTIONS: readonly ReadyQuestion[] = [
  {
    id: 'first-move',
    title: 'How much does going first matter, and how often does anything evolve?',
    terms: { kind: 'simulate', games: 2000 },
  },
  {
    id: 'guessed-figures',
    title: 'How much do our guessed creature figures matter?',
    terms: {
      kind: 'compare',
      rules: { jackHp: 40, kingHp: 60, kingCost: 2, aceHp: 80, aceDamage: 50, aceCost: 3 },
      games: 2000,
    },
  },
];
