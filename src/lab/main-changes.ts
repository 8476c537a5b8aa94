// Which of a comparison's changes matter, and each in a sentence.

import { own } from '../engine/input.ts';
import { percent, printable } from '../engine/words.ts';
import type { Difference } from './differences.ts';
import { seatOfMeasure } from './summary.ts';
import { roundText } from './wording.ts';

/** How much players care about a figure. The game's own figures have `OWN_WEIGHT`. */
const WEIGHTS: Readonly<Record<string, number>> = {
  turns: 3,
  limited: 3,
  skill: 2,
  draws: 1.5,
  comebacks: 1.5,
  leadChanges: 1,
  choices: 1,
};
const FAIRNESS_WEIGHT = 3;
const OWN_WEIGHT = 0.5;
/** Ten points in a share count as much as an average that grows by a quarter. */
const LARGE_SHARE = 0.1;
const LARGE_RATIO = 0.2;
const LEAST_WEIGHT = 0.5;
const MOST_CHANGES = 4;

export function isAboutFairness(metric: string): boolean {
  return metric === 'firstMover' || seatOfMeasure(metric) !== undefined;
}

/** From 0 to 1. */
function ratioOf({ baseline, variant, value }: Difference): number {
  return Math.abs(value) / Math.max(baseline, variant);
}

function weightOf(difference: Difference, length: Difference | undefined): number {
  const { metric, unit, value, baseline, variant } = difference;
  const weight = isAboutFairness(metric) ? FAIRNESS_WEIGHT : (own(WEIGHTS, metric) ?? OWN_WEIGHT);
  if (unit !== 'mean') return (weight * Math.abs(value)) / LARGE_SHARE;

  const ratio = ratioOf(difference);
  // Shorter games have fewer of everything, which is no news.
  const isForAGame = !['turns', 'choices', 'alternatives'].includes(metric);
  const follows = isForAGame && length?.clear === true && length.value * value > 0;
  const news = follows ? Math.max(ratio - ratioOf(length), 0) / 2 : ratio;
  // Nor is a doubling of what hardly ever happens.
  const commonness = Math.min(Math.max(baseline, variant), 1);
  return (weight * commonness * news) / LARGE_RATIO;
}

/** The few clear changes that players would notice, the weightiest first. */
export function mainChangesOf(differences: readonly Difference[]): Difference[] {
  const length = differences.find(({ metric }) => metric === 'turns');
  return differences
    .filter(({ clear }) => clear)
    .map((difference) => ({ difference, weight: weightOf(difference, length) }))
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .sort((one, other) => other.weight - one.weight)
    .slice(0, MOST_CHANGES)
    .map(({ difference }) => difference);
}

export function sentenceOn(difference: Difference, fairScore: number): string {
  const { metric, label, value } = difference;
  if (metric === 'turns') return lengthSentence(difference);
  if (metric === 'firstMover') return firstMoverSentence(difference, fairScore);
  if (metric === 'limited') return `Stalemates at the turn limit: ${moveText(difference)}.`;
  if (metric !== 'skill') return `${printable(label)}: ${moveText(difference)}.`;
  const effect = value > 0 ? 'more' : 'less';
  return `Skill matters ${effect}: the better bot scores ${moveText(difference)}.`;
}

/** Whether a score has moved towards an even share, away from it, or across it to about as far. */
export function driftOf(
  { baseline, variant, value }: Difference,
  fairScore: number,
): 'towards' | 'away' | 'across' {
  const growth = Math.abs(variant - fairScore) - Math.abs(baseline - fairScore);
  if (Math.abs(growth) < Math.abs(value) / 2) return 'across';
  return growth > 0 ? 'away' : 'towards';
}

/** "60%, up from 52%". */
export function moveText({ baseline, variant, unit, value }: Difference): string {
  const [before, after] = [roundText(baseline, unit), roundText(variant, unit)];
  const way = value > 0 ? 'up' : 'down';
  return before === after ? `${after}, slightly ${way}` : `${after}, ${way} from ${before}`;
}

function lengthSentence({ clear, baseline, variant, value }: Difference): string {
  if (!clear) return 'There is no clear difference in how long games take.';
  const change = Math.abs(value) / baseline;
  const size = change < 0.005 ? 'slightly' : percent(change);
  const turns = `${roundText(variant, 'mean')} turns instead of ${roundText(baseline, 'mean')}`;
  return `Games are ${size} ${value < 0 ? 'shorter' : 'longer'}: ${turns}.`;
}

function firstMoverSentence(difference: Difference, fairScore: number): string {
  if (!difference.clear) return 'There is no clear difference in how much going first matters.';
  const scores = `the first mover scores ${moveText(difference)}`;
  const drift = driftOf(difference, fairScore);
  if (drift === 'across') {
    return `Going first is ${difference.value > 0 ? 'better' : 'worse'} than before: ${scores}.`;
  }
  return `Going first matters ${drift === 'away' ? 'more' : 'less'}: ${scores}.`;
}
