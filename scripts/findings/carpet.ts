import { resolveRules } from '../../src/engine/rules.ts';
import { findGame } from '../../src/games/catalogue.ts';
import type { Summary } from '../../src/lab/summary.ts';
import { table } from '../generated.ts';
import {
  change,
  changesTable,
  fell,
  figure,
  instead,
  lengthChange,
  ranged,
  rose,
  scored,
} from './figures.ts';
import type { Finding } from './inquiry.ts';

const preset = (id: string): ReturnType<typeof resolveRules> =>
  resolveRules(findGame('carpet'), id);

/** Whether the first mover scores within 5 points of an even share. */
function isFair({ firstMover, fairScore }: Summary): boolean {
  return Math.abs(firstMover.score - fairScore) <= 0.05;
}

export const CARPET: readonly Finding[] = [
  {
    id: 'first-mover',
    title: 'Why does whoever starts win?',
    async write(lab) {
      const bare = await lab.ask('simulate', {
        kind: 'simulate',
        rules: { items: [] },
        games: 600,
      });
      const slow = await lab.ask('simulate', {
        kind: 'simulate',
        rules: { ...preset('bedtime'), slowStart: 2 },
        games: 600,
      });
      return [
        `${lab.claim('It is the race for the items.', isFair(bare))} With none on the floor, the first mover scores ${ranged(bare, 'firstMover')}.
        Five points take a Normal to the middle on the first turn, with its pick of the potion and the portal.`,
        `${lab.claim('Two points fewer on the first turn are not enough on Bedtime’s short floor', slow.firstMover.interval[0] > 0.55)}, where
        the first mover still reaches the items and scores ${ranged(slow, 'firstMover')}.`,
      ];
    },
  },
  {
    id: 'fair-fight',
    title: 'Is Fair fight fair?',
    async write(lab) {
      const run = await lab.ask('compare', 'fair-fight');
      const small = await lab.ask('simulate', {
        kind: 'simulate',
        rules: preset('fair-bedtime'),
        games: 1000,
      });
      const bots = ['normal', 'normal', 'normal', 'normal'] as const;
      const four = await lab.ask('simulate', {
        kind: 'simulate',
        rules: preset('fair-fight'),
        bots,
        games: 400,
      });
      const noStall = await lab.ask('simulate', {
        kind: 'simulate',
        rules: { savesWork: 'until-last', topRollHits: true },
        games: 1000,
      });
      const turns = (summary: Summary): number => figure(summary, 'turns').value;
      const { value, baseline } = change(run, 'turns');
      const missesLength = lab.claim(
        'That misses the aim of keeping within 15% of Standard’s length.',
        Math.abs(value) >= 0.15 * baseline,
      );
      const isFromStall = Math.abs(turns(run.variant) / turns(noStall) - 1) < 0.05;
      return [
        `${lab.claim('Between `normal` bots, yes.', [run.variant, small, four].every(isFair))} The items lie all over the middle half of the floor, and whoever starts has 3 points on the first turn and may pick up only one item.
        So the scatter, more than the order of play, decides who reaches the best items. The first mover then scores ${ranged(run.variant, 'firstMover')}, at Bedtime's size ${ranged(small, 'firstMover')}, and as the first of four ${ranged(four, 'firstMover')}.
        [Performance](performance.md#who-starts) has the figure between \`hard\` bots.`,
        `${lab.claim('Games keep their comebacks', !fell(run, 'comebacks'))}, but are ${lengthChange(run)}. ${missesLength}
        ${lab.claim('Most of the loss comes from ending the stall', isFromStall)}:
        with only the two rules that do so, Standard lasts ${ranged(noStall, 'turns')} turns.`,
        changesTable(
          run,
          ['Standard', 'Fair fight'],
          ['firstMover', 'turns', 'comebacks', 'leadChanges', 'skill', 'attacks', 'itemsTaken'],
        ),
      ];
    },
  },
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
