import type { ReadyQuestion } from '../../lab/questions.ts';

export const QUESTIONS: readonly ReadyQuestion[] = [
  {
    id: 'luck',
    title: 'Is it really not a game of luck?',
    terms: { kind: 'simulate', bots: ['normal', 'random'], games: 2000 },
  },
  {
    id: 'all-in',
    title: 'Does all-in pay?',
    terms: { kind: 'simulate', games: 2000 },
  },
];
