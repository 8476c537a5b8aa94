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
  {
    id: 'weak-items',
    title: 'Are the items weak?',
    terms: { kind: 'rank', subject: 'cards', games: 4000 },
  },
  {
    id: 'plain-items',
    title: 'Would the items be weak without their switch?',
    terms: { kind: 'rank', subject: 'cards', rules: { itemSwitch: false }, games: 4000 },
  },
];
