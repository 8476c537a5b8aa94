import { printable } from '../../engine/words.ts';
import type { ChartPoint, RangeChart } from '../charts.ts';
import type { TextTable } from '../layout.ts';
import type { Score } from '../summary.ts';
import { roundText } from '../wording.ts';
import type { Habits, HabitScores, HabitVerdict } from './findings.ts';

const VERDICTS: Readonly<Record<HabitVerdict, string>> = {
  wins: 'a winning trick',
  matters: 'matters',
  must: 'a must',
  trap: 'a trap',
  harmless: 'matters little',
  forced: 'no choice',
  unsure: 'too few games',
};

export const HABITS_NOTE =
  'Each score is that of a bot that never or always makes one kind of move, against plain bots.';

function scoreCell({ score, interval }: Score): string {
  const [low, high] = interval.map((end) => Math.round(end * 100));
  return `${roundText(score, 'score')} (${low} to ${high})`;
}

export function habitsTables({ habits }: Habits): TextTable[] {
  const rows = habits.map(({ label, never, always, verdict }) => [
    printable(label),
    scoreCell(never),
    scoreCell(always),
    VERDICTS[verdict],
  ]);
  return [{ title: 'Habits', head: ['Kind of move', 'Never', 'Always', 'Verdict'], rows }];
}

export function habitsCharts({ habits, fairScore }: Habits): RangeChart[] {
  const choices = habits.filter(({ verdict }) => verdict !== 'forced');
  if (choices.length === 0) return [];

  return (['never', 'always'] as const).map((way) => {
    const pointOf = ({ label, [way]: { score, interval } }: HabitScores): ChartPoint => ({
      label: printable(label),
      value: score,
      interval,
      text: roundText(score, 'score'),
      tone: interval[0] > fairScore || interval[1] < fairScore ? 'plain' : 'faint',
    });
    return {
      type: 'ranges',
      id: way,
      title: `A bot that ${way} does it`,
      caption: 'Its score against plain bots. Left of the dashed line, the habit costs it games.',
      points: choices.map(pointOf).sort((one, other) => other.value - one.value),
      reference: fairScore,
      signed: false,
    };
  });
}
