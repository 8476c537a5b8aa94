import { excludes } from '../../src/lab/statistics.ts';
import { change, instead, lengthChange, plain, ranged, scored } from './figures.ts';
import type { Finding } from './inquiry.ts';

export const COLOSSEUM: readonly Finding[] = [
  {
    id: 'first-move',
    title: 'How much does going first matter, and how often does anything evolve?',
    async write(lab) {
      const run = await lab.ask('simulate', 'first-move');
      const isEven = !excludes(run.firstMover.interval, run.fairScore);
      return [
        `${lab.claim('Going first makes no clear difference', isEven)}: the first mover scores ${scored(run.firstMover)}.
        Something evolves in ${ranged(run, 'evolved')} of games, and a game has ${ranged(run, 'evolutions')}
        evolutions in its ${plain(run, 'turns')} turns.`,
      ];
    },
  },
  {
    id: 'guessed-figures',
    title: 'How much do our guessed creature figures matter?',
    async write(lab) {
      const run = await lab.ask('compare', 'guessed-figures');
      const turns = change(run, 'turns');
      const verdict = lab.claim('A little.', Math.abs(turns.value) < 0.15 * turns.baseline);
      const unmoved = lab.claim(
        "There is no clear change in the first mover's score, in how much skill matters, in lead changes or in comebacks.",
        ['firstMover', 'skill', 'leadChanges', 'comebacks'].every((id) => !change(run, id).clear),
      );
      return [
        `${verdict} With a very different guess (tougher Jacks, Kings and Aces, and cheaper attacks for Kings
        and Aces), games are ${lengthChange(run)}, and have ${instead(run, 'evolutions')} evolutions.
        ${unmoved}
        This is one other guess, and does not cover them all.`,
      ];
    },
  },
];
