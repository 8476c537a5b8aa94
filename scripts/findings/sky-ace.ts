import { must } from '../../src/engine/errors.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { percent } from '../../src/engine/words.ts';
import type { Comparison, Simulation } from '../../src/lab/findings.ts';
import type { MoveUsage } from '../../src/lab/moves/usage.ts';
import { wholeText } from '../../src/lab/wording.ts';
import { table } from '../generated.ts';
import {
  change,
  changesTable,
  fell,
  figure,
  lengthChange,
  plain,
  rose,
  spread,
} from './figures.ts';
import type { Finding } from './inquiry.ts';

const FREQUENCIES = ['every', 'occasionally', 'rarely', 'never'];

function usageOf({ usage }: Simulation, id: string): MoveUsage {
  return must(usage.find((kind) => kind.id === id));
}

function shareOfAttacks(run: Simulation, id: string): number {
  return usageOf(run, id).times / usageOf(run, 'attack').times;
}

/** Of all the turns played. */
function shareOfTurns({ games, turns }: Simulation, amount: number): string {
  return percent(amount / (games * turns.mean));
}

function crowdRows(run: Comparison): string[][] {
  return [run.baseline, run.variant].map((side, isFull) => [
    String(side.seats.length),
    isFull ? 'Full' : 'Shrink',
    ...['turns', 'firstMover', 'fightbacks', 'leadChanges'].map((id) => plain(side, id)),
  ]);
}

export const SKY_ACE: readonly Finding[] = [
  {
    id: 'death-spiral',
    title: 'Is there a death spiral?',
    async write(lab) {
      const run = await lab.ask('compare', 'death-spiral');
      const verdict = lab.claim(
        'Yes. While wounds shrink the hand, the more wounded hero deals well under half of the wounds.',
        figure(run.baseline, 'fightbacks').interval[1] < 0.4,
      );
      const cure = lab.claim(
        'With full hands it deals more than half, and comebacks are commoner.',
        figure(run.variant, 'fightbacks').interval[0] > 0.5 && rose(run, 'comebacks'),
      );
      return [
        `${verdict}
        ${cure} Games are then ${lengthChange(run)}.`,
        changesTable(
          run,
          ['Hands shrink', 'Full hands'],
          ['fightbacks', 'firstBloodWins', 'comebacks', 'leadChanges'],
        ),
      ];
    },
  },
  {
    id: 'spiral-cure',
    title: 'Do rounding up and full hands cure it?',
    async write(lab) {
      const run = await lab.ask('compare', 'spiral-cure');
      const isCured = figure(run.variant, 'fightbacks').interval[0] > 0.5;
      return [
        `${lab.claim('Yes.', isCured && fell(run, 'firstBloodWins'))} Second thoughts is Lunchtime with those two changes.
        The more wounded hero fights back, and games are ${lengthChange(run)}.`,
        changesTable(
          run,
          ['Lunchtime', 'Second thoughts'],
          ['fightbacks', 'firstBloodWins', 'turns'],
        ),
      ];
    },
  },
  {
    id: 'every-time',
    title: 'How often is Every Time used?',
    async write(lab) {
      const original = await lab.ask('simulate', 'every-time');
      const rules = resolveRules(lab.game, 'lunchtime');
      const lunchtime = await lab.ask('simulate', { kind: 'simulate', rules, games: 500 });
      const runs = [original, lunchtime];
      const leads = runs.every((run) => {
        const [every = 0, ...others] = FREQUENCIES.map((id) => shareOfAttacks(run, id));
        return every < 0.5 && every > Math.max(...others);
      });
      const { offered, used } = usageOf(original, 'every');
      const idle = runs.map((run) =>
        shareOfTurns(run, run.games * run.turns.mean - usageOf(run, 'attack').used),
      );
      return [
        `${lab.claim('More than any other, but for under half of the attacks.', leads)} The blog's author expected a hero
        always to use its strongest attack, and found that the hand often forbids it. In the original game a hero
        stands ready for it in ${shareOfTurns(original, offered)} of turns, and then uses it ${percent(used / offered)} of the time.
        There is no attack at all in ${idle[0]} of turns, or ${idle[1]} under Lunchtime.`,
        table(
          ['Share of attacks', 'Original', 'Lunchtime'],
          FREQUENCIES.map((id) => [
            usageOf(original, id).label,
            ...runs.map((run) => percent(shareOfAttacks(run, id))),
          ]),
        ),
      ];
    },
  },
  {
    id: 'more-heroes',
    title: 'How do full hands play with more heroes?',
    async write(lab) {
      const runs = [
        await lab.ask('compare', 'death-spiral'),
        await lab.ask('compare', {
          kind: 'compare',
          rules: { handShrinks: false },
          bots: ['normal', 'normal', 'normal'],
          games: 400,
        }),
        await lab.ask('compare', 'more-heroes'),
      ];
      const verdict = lab.claim(
        'Much as with two. Full hands let the wounded fight back, and the lead changes more often.',
        runs.every((run) => rose(run, 'fightbacks') && rose(run, 'leadChanges')),
      );
      const start = lab.claim(
        "They make no clear difference to the first mover's score in a crowd.",
        runs.slice(1).every((run) => !change(run, 'firstMover').clear),
      );
      const [two, three, four] = runs.map(lengthChange);
      return [
        `${verdict}
        ${start}
        Games are ${two} with two heroes, ${three} with three and ${four} with four. Each hero fights alone.`,
        table(
          [
            'Heroes',
            'Hands',
            'Turns',
            'First mover',
            'Wounds dealt by the more wounded',
            'Lead changes',
          ],
          runs.flatMap(crowdRows),
        ),
      ];
    },
  },
  {
    id: 'best-build',
    title: 'Which of the 576 builds is best?',
    async write(lab) {
      const builds = await lab.ask('rank', 'best-build');
      const attacks = await lab.ask('rank', 'best-attacks');
      const defences = await lab.ask('rank', 'best-defences');
      const isLevel = (run: typeof builds): boolean => run.ranking.every(({ flag }) => !flag);
      const each =
        builds.ranking.reduce((sum, { games }) => sum + games, 0) / builds.ranking.length;
      const level = lab.claim(
        'Nothing is flagged as overpowered or useless.',
        isLevel(attacks) && isLevel(defences),
      );
      return [
        `${lab.claim('None stands out.', isLevel(builds))} These runs use Second thoughts, since the order of defences plays no part under the
        original rules. In ${wholeText(builds.games)} games each build plays only about ${Math.round(each)}, so only a very strong one would show.`,
        `A build is an order of attacks with an order of defences, and those can be measured much more closely.
        The attack orders score ${spread(attacks.ranking)}, and the defence orders ${spread(defences.ranking)}.
        ${level}`,
      ];
    },
  },
];
