import { table } from '../generated.ts';
import { change, fell, figure, instead, lengthChange, rose, scored } from './figures.ts';
import type { Finding } from './inquiry.ts';

export const CARPET: readonly Finding[] = [
  {
    id: 'best-item',
    title: 'Which item is strongest?',
    async write(lab) {
      const { ranking } = await lab.ask('rank', 'best-item');
      const flagged = ranking.filter(({ flag }) => flag === 'overpowered').map(({ id }) => id);
      const strong = lab.claim(
        'The potion and the portal are overpowered.',
        flagged.toSorted().join() === 'portal,potion',
      );
      const weak = lab.claim(
        'The treasure and the boots add nothing that shows.',
        ranking.every(
          ({ id, interval }) => !['treasure', 'boots'].includes(id) || interval[0] < 0.5,
        ),
      );
      return [
        `${strong} ${weak}
        Each score is for a side in which one figure, chosen at random, starts with the item.`,
        table(
          ['Item', 'Score', 'Flag'],
          ranking.map((item) => [item.name, scored(item), item.flag ?? '']),
        ),
      ];
    },
  },
  {
    id: 'carrying',
    title: 'Were the carrying limits needed?',
    async write(lab) {
      const run = await lab.ask('compare', 'carrying');
      const unclear = lab.claim(
        `${run.games} games do not make either change clear`,
        ['firstMover', 'comebacks'].every((id) => !change(run, id).clear),
      );
      const unfair = lab.claim(
        'Even with the limits, going first is a large advantage.',
        figure(run.baseline, 'firstMover').interval[0] > 0.6,
      );
      return [
        `${lab.claim('They make the game longer.', fell(run, 'turns'))} When every figure can carry all the items, games are ${lengthChange(run)}.
        The first mover scores ${instead(run, 'firstMover')}, and ${instead(run, 'comebacks')} of wins come from well behind,
        but ${unclear}. ${unfair}`,
      ];
    },
  },
  {
    id: 'first-draft',
    title: 'How fair is the First draft?',
    async write(lab) {
      const run = await lab.ask('compare', 'first-draft');
      return [
        `${lab.claim('Less fair still', rose(run, 'firstMover'))}: the first mover scores ${instead(run, 'firstMover')}. Games are ${lengthChange(run)},
        and ${instead(run, 'comebacks')} of wins come from well behind.`,
      ];
    },
  },
];
