import type { ReadyQuestion } from '../../lab/questions.ts';

export const QUESTIONS: readonly ReadyQuestion[] = [
  {
    id: 'best-card',
    title: 'Which cards are overpowered?',
    terms: { kind: 'rank', subject: 'cards', games: 4000 },
  },
];
