import { must } from '../engine/errors.ts';
import { printable } from '../engine/words.ts';
import type { Difference } from './differences.ts';
import type { Findings, Pairing, Ranking, Sweep } from './findings.ts';
import { habitsCharts } from './habits/layout.ts';
import { moveUsageCharts } from './moves/usage.ts';
import { scoresOf, sweptFigures, sweptRows } from './layout.ts';
import { isAboutFairness } from './main-changes.ts';
import type { Estimate, Unit } from './statistics.ts';
import type { Summary } from './summary.ts';
import { amountText, changeText, FEWEST_FOR_A_RANGE } from './wording.ts';

export interface ChartPoint extends Estimate {
  readonly label: string;
  /** The value as it is written beside its dot. */
  readonly text: string;
  /** `strong` and `weak` stand out, and `faint` may be only luck. */
  readonly tone: 'plain' | 'faint' | 'strong' | 'weak';
}

interface Titled {
  readonly id: string;
  readonly title: string;
  /** How to read it. */
  readonly caption: string;
}

/** A dot and its likely range in each row, beside a line that means "no effect". */
export interface RangeChart extends Titled {
  readonly type: 'ranges';
  readonly points: readonly ChartPoint[];
  readonly reference: number;
  /** Whether the axis is a change, and so is signed. */
  readonly signed: boolean;
}

/** One figure at each value of an option. */
export interface TrendChart extends Titled {
  readonly type: 'trend';
  readonly axis: string;
  readonly unit: Unit;
  readonly points: readonly ChartPoint[];
  readonly reference: number | null;
}

/** The share of games at each length, for each set of rules. */
export interface LengthChart extends Titled {
  readonly type: 'lengths';
  readonly series: readonly string[];
  readonly bars: readonly { series: string; from: number; to: number; share: number }[];
}

/** Plain data, which `plotOf` in plots.ts turns into options for Observable Plot. */
export type Chart = RangeChart | TrendChart | LengthChart;

const MOST_BARS = 30;
const MOST_ROWS = 30;
const MOST_TIMES_OVER = 5;

export function chartsOf(findings: Findings): Chart[] {
  if (findings.games === 0) return [];
  switch (findings.kind) {
    case 'simulate':
      return [scoreChart(findings), ...lengthCharts([findings]), ...moveUsageCharts(findings)];
    case 'compare':
    case 'tune':
      return [...changeCharts(findings), ...lengthCharts([findings.baseline, findings.variant])];
    case 'sweep':
      return sweptFigures(findings).map((id) => trendChart(findings, id));
    case 'habits':
      return habitsCharts(findings);
    case 'checkup':
      return [];
    case 'rank':
      return findings.ranking.length > 0 ? [rankChart(findings)] : [];
  }
}

function pointOf(label: string, { value, interval }: Estimate, unit: Unit): ChartPoint {
  return { label: printable(label), value, interval, text: amountText(value, unit), tone: 'plain' };
}

function scoreChart(summary: Summary): RangeChart {
  return {
    type: 'ranges',
    id: 'scores',
    title: 'Who wins',
    caption: 'Each bar is a likely range. One that misses the dashed line is not an even share.',
    points: scoresOf(summary).map(({ name, score, interval }) =>
      pointOf(name, { value: score, interval }, 'score'),
    ),
    reference: summary.fairScore,
    signed: false,
  };
}

/** None when every game is the same length. */
function lengthCharts(summaries: readonly Summary[]): LengthChart[] {
  const shortest = Math.min(...summaries.map(({ turns }) => must(turns.shortest).turns));
  const longest = Math.max(...summaries.map(({ turns }) => must(turns.longest).turns));
  if (shortest === longest) return [];
  const width = Math.ceil((longest - shortest + 1) / MOST_BARS);
  const length = Math.ceil((longest - shortest + 1) / width);
  const bars = summaries.flatMap(({ label, turns, games }) =>
    Array.from({ length }, (_, bar) => {
      const from = shortest + bar * width;
      const found = turns.counts.slice(from, from + width).reduce((sum, more) => sum + more, 0);
      return { series: label, from, to: from + width, share: found / games };
    }),
  );
  const series = summaries.map(({ label }) => label);
  const caption = 'The taller the bar, the more games took that many turns.';
  return [{ type: 'lengths', id: 'lengths', title: 'How long games take', caption, series, bars }];
}

/** Shares change by points and averages by a part of themselves, so each has its own chart. */
function changeCharts({ differences }: Pairing): RangeChart[] {
  const chartOf = (id: string, title: string, ofMeans: boolean): RangeChart => ({
    type: 'ranges',
    id,
    title,
    caption: 'A bar that misses the dashed line is a clear change. A grey one may be only luck.',
    points: differences
      .filter(({ games }) => games >= FEWEST_FOR_A_RANGE)
      .filter((one) => (ofMeans ? one.unit === 'mean' && fitsInPerCent(one) : one.unit !== 'mean'))
      .map(({ label, value, interval: [low, high], baseline, clear }) => {
        const whole = ofMeans ? baseline : 1;
        return {
          label: printable(label),
          value: value / whole,
          interval: [low / whole, high / whole],
          text: changeText(value / whole, 'share') + (ofMeans ? '%' : ''),
          tone: clear ? 'plain' : 'faint',
        };
      }),
    reference: 0,
    signed: true,
  });
  return [
    chartOf('means', 'How the averages change, in per cent', true),
    chartOf('shares', 'How the scores and shares change, in points out of 100', false),
  ].filter(({ points }) => points.length > 0);
}

/** What was rare to begin with can change by thousands of per cent, which says nothing. */
function fitsInPerCent({ baseline, interval }: Difference): boolean {
  return baseline > 0 && interval.every((end) => Math.abs(end) <= MOST_TIMES_OVER * baseline);
}

function trendChart(sweep: Sweep, id: string): TrendChart {
  const { title, rows } = sweptRows(sweep, id);
  const { unit } = must(rows[0]).figure;
  return {
    type: 'trend',
    id,
    title,
    caption: 'Each upright bar is a likely range.',
    axis: sweep.label,
    unit,
    points: rows.map(({ at, figure }) => pointOf(at, figure, unit)),
    reference: isAboutFairness(id) ? sweep.usual.fairScore : null,
  };
}

const TONES = { overpowered: 'strong', useless: 'weak' } as const;

function rankChart({ ranking, fairScore }: Ranking): RangeChart {
  const points = ranking.map(({ name, score, interval, flag }, place): ChartPoint => ({
    ...pointOf(
      `${place + 1}. ${name}${flag ? ` (${flag})` : ''}`,
      { value: score, interval },
      'score',
    ),
    tone: flag ? TONES[flag] : 'plain',
  }));
  const cut = points.length > MOST_ROWS;
  return {
    type: 'ranges',
    id: 'ranking',
    title: cut ? 'The best and the worst' : 'From best to worst',
    caption: 'The score of the side that has it, with its likely range. The dashed line is even.',
    points: cut ? points.toSpliced(MOST_ROWS / 2, points.length - MOST_ROWS) : points,
    reference: fairScore,
    signed: false,
  };
}
