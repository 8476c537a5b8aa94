// Figures as docs/findings.md writes them.

import { must } from '../../src/engine/errors.ts';
import { percent } from '../../src/engine/words.ts';
import type { Difference } from '../../src/lab/differences.ts';
import type { Pairing, Ranking } from '../../src/lab/findings.ts';
import type { Interval, Unit } from '../../src/lab/statistics.ts';
import { figureIn, type Figure, type Score, type Summary } from '../../src/lab/summary.ts';
import { changeText, roundText } from '../../src/lab/wording.ts';
import { table } from '../generated.ts';

export function figure(summary: Summary, id: string): Figure {
  return must(figureIn(summary, id));
}

export function change({ differences }: Pairing, id: string): Difference {
  return must(differences.find(({ metric }) => metric === id));
}

export function rose(pairing: Pairing, id: string): boolean {
  return change(pairing, id).interval[0] > 0;
}

export function fell(pairing: Pairing, id: string): boolean {
  return change(pairing, id).interval[1] < 0;
}

/** "52%". */
export function plain(summary: Summary, id: string): string {
  const { value, unit } = figure(summary, id);
  return roundText(value, unit);
}

function withRange(value: number, interval: Interval, unit: Unit): string {
  const ends = interval.map((end) => roundText(end, unit).replace('%', ''));
  return `${roundText(value, unit)} (${ends.join(' to ')})`;
}

/** "52% (49 to 54)". */
export function ranged(summary: Summary, id: string): string {
  const { value, interval, unit } = figure(summary, id);
  return withRange(value, interval, unit);
}

export function scored({ score, interval }: Score): string {
  return withRange(score, interval, 'score');
}

/** "52% instead of 48%". */
export function instead({ baseline, variant }: Pairing, id: string): string {
  return `${plain(variant, id)} instead of ${plain(baseline, id)}`;
}

/** "21% longer". */
export function lengthChange(pairing: Pairing): string {
  const { value, baseline } = change(pairing, 'turns');
  return `${percent(Math.abs(value) / baseline)} ${value < 0 ? 'shorter' : 'longer'}`;
}

/** "from 47% to 54%". */
export function spread(entries: Ranking['ranking']): string {
  const scores = entries.map(({ score }) => score);
  return `from ${percent(Math.min(...scores))} to ${percent(Math.max(...scores))}`;
}

export function changesTable(
  pairing: Pairing,
  sides: readonly [string, string],
  ids: readonly string[],
): string {
  const rows = ids.map((id) => {
    const { label, unit, baseline, variant, interval } = change(pairing, id);
    const range = interval.map((end) => changeText(end, unit)).join(' to ');
    return [label, roundText(baseline, unit), roundText(variant, unit), range];
  });
  return table(['Figure', ...sides, 'Change'], rows);
}
