// What a simulation says of each kind of move.

import { must } from '../../engine/errors.ts';
import { listed, printable } from '../../engine/words.ts';
import type { ChartPoint, RangeChart } from '../charts.ts';
import type { TextTable } from '../layout.ts';
import { wilson } from '../statistics.ts';
import type { Summary } from '../summary.ts';
import type { Tally } from '../tally.ts';
import { setupOf, type Trial } from '../trial.ts';
import { roundText, wholeText } from '../wording.ts';
import { noUses } from './counter.ts';
import type { MoveKind } from './kinds.ts';
import { Sorter } from './sorter.ts';

export interface MoveUsage {
  readonly id: string;
  readonly label: string;
  /** The turns in which it was on offer, and those in which it was used. Set-up is one turn. */
  readonly offered: number;
  readonly used: number;
  /** A turn may use it several times. */
  readonly times: number;
}

interface Counted extends Pick<Summary, 'games' | 'turns'> {
  readonly usage: readonly MoveUsage[];
}

const MOST_NAMED = 6;
const MOST_ROWS = 30;
/** Less often than this in a game is seldom. */
const SELDOM = 0.5;
const MOST_SELDOM = 3;

export function kindsOf(trial: Trial, arm = 0): MoveKind[] {
  return new Sorter(trial, setupOf(trial, must(trial.arms[arm]))).kinds;
}

export function moveUsageOf(trial: Trial, tally: Tally, arm = 0): MoveUsage[] {
  return kindsOf(trial, arm).map(({ id, label }, place) => {
    const { offered, used, times } = tally.arms[arm]?.uses[place] ?? noUses();
    return { id, label, offered, used, times };
  });
}

/** "Heal, Bill and 4 more". */
export function labelsText(kinds: readonly { readonly label: string }[]): string {
  const labels = kinds.slice(0, MOST_NAMED).map(({ label }) => printable(label));
  const more = kinds.length - labels.length;
  return listed(more > 0 ? [...labels, `${more} more`] : labels);
}

export function moveUsageSentences(trial: Trial, { usage, games, turns }: Counted): string[] {
  const kinds = kindsOf(trial);
  const unused = usage.filter(({ offered, used }) => offered > 0 && used === 0);
  const absent = usage.filter(({ offered }) => offered === 0);
  const missed = kinds.flatMap((kind, place) => {
    const share = 1 - must(usage[place]).used / (games * turns.mean);
    const text = `${roundText(share, 'share')} of turns pass with no ${kind.missed}.`;
    return kind.missed !== undefined && share > 0 ? [text] : [];
  });
  const extras = usage.filter((_, place) => kinds[place]?.role === 'extra');
  return [
    ...missed,
    ...seldomSentences(extras.length > 1 ? extras : usage, games),
    ...(unused.length > 0 ? [`On offer, but never used: ${labelsText(unused)}.`] : []),
    ...(absent.length > 0 ? [`Never even on offer: ${labelsText(absent)}.`] : []),
  ];
}

/** The least used, beside the most used. */
function seldomSentences(usage: readonly MoveUsage[], games: number): string[] {
  const ranked = usage.filter(({ used }) => used > 0).sort((one, other) => one.times - other.times);
  const most = ranked.pop();
  const seldom = ranked.filter(({ times }) => times < SELDOM * games).slice(0, MOST_SELDOM);
  if (!most || seldom.length === 0) return [];
  const rate = ({ label, times }: MoveUsage): string =>
    `${printable(label)} (${rateText(times / games)})`;
  return [`Seldom used, in times a game: ${listed(seldom.map(rate))}, against ${rate(most)}.`];
}

/** Two figures, so that a rare thing never reads as 0. */
function rateText(rate: number): string {
  return rate < 1 ? String(Number(rate.toPrecision(2))) : roundText(rate, 'mean');
}

export function moveUsageTable({ usage, games }: Counted): TextTable {
  const rows = usage.map(({ label, offered, used, times }) => [
    printable(label),
    wholeText(offered),
    wholeText(used),
    rateText(times / games),
  ]);
  const head = ['Move or piece', 'Turns on offer', 'Turns used', 'Times a game'];
  return { title: 'What gets used', head, rows };
}

export function moveUsageCharts({ usage, games }: Counted): RangeChart[] {
  const points = usage
    .filter(({ offered }) => offered > 0)
    .map(({ label, offered, used, times }): ChartPoint => ({
      label: `${printable(label)} (${rateText(times / games)} a game)`,
      value: used / offered,
      // The turns of one game are alike, so they count as no more than one.
      interval: wilson(used / offered, Math.min(offered, games)),
      text: roundText(used / offered, 'share'),
      tone: used === 0 ? 'strong' : 'plain',
    }))
    .sort((one, other) => other.value - one.value);
  if (points.length === 0) return [];

  const isCut = points.length > MOST_ROWS;
  const chart: RangeChart = {
    type: 'ranges',
    id: 'usage',
    title: isCut ? 'What gets used most and least' : 'What gets used',
    caption: 'Of the turns in which it was on offer, the share in which it was used.',
    points: isCut ? points.toSpliced(MOST_ROWS / 2, points.length - MOST_ROWS) : points,
    reference: 0,
    signed: false,
  };
  return [chart];
}
