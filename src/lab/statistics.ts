// oxlint-disable-next-line typescript/triple-slash-reference -- it must follow this file everywhere
/// <reference path="./jstat.d.ts" />
import jStat from 'jstat';
import type { Products, Sums } from './sums.ts';

export type Interval = readonly [low: number, high: number];

export interface Estimate {
  readonly value: number;
  readonly interval: Interval;
}

/**
 * A `score` is the share of the wins, with draws split. A `share` is how often something
 * happened out of the times that it could. A `mean` is an average count.
 */
export type Unit = 'score' | 'share' | 'mean';

/** How often an interval may miss the truth. */
const RISK = 0.05;

/** Bonferroni's correction: the risk is shared among all the intervals looked at together. */
function upperTail(together: number): number {
  return 1 - RISK / 2 / Math.max(together, 1);
}

function criticalZ(together: number): number {
  return jStat.normal.inv(upperTail(together), 0, 1);
}

function criticalT(games: number, together: number): number {
  return jStat.studentt.inv(upperTail(together), Math.max(games - 1, 1));
}

export function wilson(rate: number, trials: number, together = 1): Interval {
  if (trials === 0) return [0, 1];
  const pull = criticalZ(together) ** 2 / trials;
  const middle = (rate + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  return [rate === 0 ? 0 : middle - margin, rate === 1 ? 1 : middle + margin];
}

export function valueOf(sums: Sums): number {
  return sums.bottom === 0 ? 0 : sums.top / sums.bottom;
}

/** Of two ratios of sums, by the delta method. Games are independent, but moves are not. */
function covariance(products: Products, one: Sums, other: Sums): number {
  const [mine, theirs] = [valueOf(one), valueOf(other)];
  const residuals =
    products.topTop -
    theirs * products.topBottom -
    mine * products.bottomTop +
    mine * theirs * products.bottomBottom;
  return residuals / (one.bottom * other.bottom);
}

function varianceOf(sums: Sums): number {
  return Math.max(covariance(sums.own, sums, sums), 0) * unbiasing(sums.games);
}

function unbiasing(games: number): number {
  return games / Math.max(games - 1, 1);
}

export function estimateOf(sums: Sums, unit: Unit, together = 1): Estimate {
  const value = valueOf(sums);
  if (unit === 'mean') return { value, interval: intervalOfMean(sums, together) };
  const trials = unit === 'score' ? sums.games : effectiveTrials(sums);
  return { value, interval: wilson(value, trials, together) };
}

/** Ten attacks in one game tell less than one attack in each of ten games. */
function effectiveTrials(sums: Sums): number {
  if (sums.bottom === sums.games) return sums.games;
  const rate = valueOf(sums);
  const variance = varianceOf(sums);
  if (variance < Number.EPSILON) return sums.games;
  return Math.min((rate * (1 - rate)) / variance, sums.bottom);
}

/**
 * A score interval for counts, whose variance grows with their mean. It is Student's interval for
 * common things, and for rare ones it leans upward and never goes below 0.
 */
function intervalOfMean(sums: Sums, together: number): Interval {
  if (sums.games === 0) return [0, 0];
  const mean = valueOf(sums);
  const showsSpread = mean > 0 && sums.games > 1;
  const dispersion = showsSpread ? varianceOf(sums) / mean : 1 / sums.bottom;
  const pull = criticalT(sums.games, together) ** 2 * dispersion;
  const margin = Math.sqrt(pull * mean + pull ** 2 / 4);
  return [mean === 0 ? 0 : mean + pull / 2 - margin, mean + pull / 2 + margin];
}

/** How far a figure is from its value under the first rules, in games played in pairs. */
export function differenceOf(first: Sums, other: Sums, together: number): Estimate {
  const games = Math.min(first.games, other.games);
  const shared = covariance(other.paired, other, first) * unbiasing(games);
  const measured = Math.max(varianceOf(first) + varianceOf(other) - 2 * shared, 0);
  // As if one more pair had differed each way, so that a few games that agree prove nothing.
  const variance = measured + 2 / games ** 2;
  const value = valueOf(other) - valueOf(first);
  const margin = criticalT(games, together) * Math.sqrt(variance);
  return { value, interval: [value - margin, value + margin] };
}

/** The value that `share` of the cases do not exceed. `counts[v]` cases had the value v. */
export function quantileOf(counts: readonly number[], share: number): Estimate {
  const cases = counts.reduce((sum, amount) => sum + amount, 0);
  const valueAt = (place: number): number => {
    let left = Math.min(Math.max(Math.ceil(place), 1), cases);
    return Math.max(
      counts.findIndex((amount) => (left -= amount) <= 0),
      0,
    );
  };
  const place = cases * share;
  const margin = criticalZ(1) * Math.sqrt(place * (1 - share));
  return {
    value: valueAt(place),
    interval: [valueAt(place - margin), valueAt(place + margin + 1)],
  };
}

export function excludes([low, high]: Interval, value: number): boolean {
  return value < low || value > high;
}
