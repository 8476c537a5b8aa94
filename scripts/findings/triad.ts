import { must } from '../../src/engine/errors.ts';
import { scored } from './figures.ts';
import type { Finding } from './inquiry.ts';

export const TRIAD: readonly Finding[] = [
  {
    id: 'best-card',
    title: 'Which cards are overpowered?',
    async write(lab) {
      const { ranking } = await lab.ask('rank', 'best-card');
      const [best, worst] = [must(ranking[0]), must(ranking.at(-1))];
      const isLevel = ranking.every(({ flag }) => flag !== 'overpowered');
      return [
        `${lab.claim('None of the starter set, clearly.', isLevel)} A side that is dealt ${best.name} scores ${scored(best)}, and one that
        is dealt ${worst.name} ${scored(worst)}. Every other card lies between them.`,
      ];
    },
  },
];
