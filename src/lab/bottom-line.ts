// A comparison in one sentence. "The same" needs evidence, just as "different" does.

import { must } from '../engine/errors.ts';
import { own } from '../engine/input.ts';
import { capitalised, printable } from '../engine/words.ts';
import type { Difference } from './differences.ts';
import type { Pairing } from './findings.ts';
import { driftOf, isAboutFairness, mainChangesOf } from './main-changes.ts';
import { seatMeasureId } from './measures.ts';
import { seatNames, variedSeats } from './seat-names.ts';
import { hasStalemates, isStalemate, stalemateSentence } from './stalemate.ts';
import { differenceOf } from './statistics.ts';
import { sumsIn } from './summary.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { roundText } from './wording.ts';

/** A figure is the same when its change is surely within this: points of score, or a part of the length. */
const SAME_SCORE = 0.08;
const SAME_LENGTH = 0.1;
/** Smaller changes than these are not worth a word, however clear. */
const LEAST_SCORE = 0.02;
const LEAST_LENGTH = 0.03;
/** A score further than this from an even share is unfair. */
const UNFAIR = 0.1;

/** For a figure that falls, and for one that rises. */
const EFFECTS: Readonly<Record<string, readonly [string, string]>> = {
  skill: ['more luck', 'more skill'],
  draws: ['fewer draws', 'more draws'],
  limited: ['fewer stalemates', 'more stalemates'],
  comebacks: ['fewer comebacks', 'more comebacks'],
  leadChanges: ['fewer changes of lead', 'more changes of lead'],
  choices: ['fewer choices', 'more choices'],
};

/** Whether the change in a figure is surely smaller than a margin. */
type IsWithin = (difference: Difference, margin: number) => boolean;

/** For a trial of two arms. */
export function bottomLineOf(trial: Trial, tally: Tally, pairing: Pairing): string {
  const { baseline, variant, differences } = pairing;
  const find = (id: string): Difference | undefined =>
    differences.find(({ metric }) => metric === id);
  const turns = find('turns');
  if (!turns) return TOO_FEW;
  const stalls = must(find('limited'));
  if (isStalemate(variant) || (hasStalemates(variant) && stalls.clear && stalls.value > 0)) {
    return must(stalemateSentence(variant));
  }
  if (isStalemate(baseline) && stalls.clear) {
    const finished = roundText(1 - stalls.variant, 'share');
    return `It breaks the stalemate: ${finished} of the games finish.`;
  }

  // Each claim of sameness stands alone, so its interval is not widened for the other figures.
  const [before, after] = [sumsIn(trial, tally, 0), sumsIn(trial, tally, 1)];
  const isWithin: IsWithin = ({ metric }, margin) =>
    differenceOf(before(metric), after(metric), 1).interval.every((end) => Math.abs(end) < margin);
  const length = lengthOf(turns, isWithin);
  const [seat] = variedSeats(trial);
  if (seat === undefined) return rulesLine(pairing, length, fairnessOf(pairing, isWithin));
  const name = printable(must(seatNames(trial)[seat]));
  return seatLine(name, must(find(seatMeasureId(seat))), length, isWithin);
}

const TOO_FEW = 'Too few games to tell: there is no clear difference so far.';
const AS_LONG = 'about as long';
const AS_FAIR = 'just as fair';

/** Null when there are too few games to tell. */
function lengthOf(turns: Difference, isWithin: IsWithin): string | null {
  const change = turns.value / turns.baseline;
  if (!turns.clear || Math.abs(change) < LEAST_LENGTH) {
    return isWithin(turns, SAME_LENGTH * turns.baseline) ? AS_LONG : null;
  }
  const way = change < 0 ? 'shorter' : 'longer';
  if (Math.abs(change) < SAME_LENGTH) return `a little ${way}`;
  return change < -1 / 3 || change > 1 / 2 ? `much ${way}` : way;
}

/** Of the first move, and of the seats if they are unlike. Null when there are too few games. */
function fairnessOf({ differences, variant }: Pairing, isWithin: IsWithin): string | null {
  const { fairScore } = variant;
  const scores = differences.filter(({ metric }) => isAboutFairness(metric));
  const drifts = scores
    .filter(({ clear, value }) => clear && Math.abs(value) >= LEAST_SCORE)
    .map((score) => driftOf(score, fairScore));
  if (drifts.includes('away')) {
    return drifts.includes('towards') ? 'fairer in one way but not in another' : 'less fair';
  }
  if (drifts.includes('towards')) return 'fairer';
  if (drifts.includes('across')) return 'the edge changes sides';
  if (!scores.every((score) => isWithin(score, SAME_SCORE))) return null;
  const isUnfair = scores.some((score) => Math.abs(score.variant - fairScore) > UNFAIR);
  return isUnfair ? 'still unfair' : AS_FAIR;
}

function rulesLine(pairing: Pairing, length: string | null, fairness: string | null): string {
  const main = mainChangesOf(pairing.differences);
  const [effect] = main.flatMap(({ metric, value }) => own(EFFECTS, metric)?.[+(value > 0)] ?? []);
  const ending = effect ? `, with ${effect}` : '';
  const isAsLong = length === null || length === AS_LONG;

  if (fairness === null) {
    if (isAsLong && main.length === 0) return TOO_FEW;
    const lead = isAsLong ? 'it plays differently' : length;
    return `${capitalised(lead)}${ending}, but too few games to tell how fair.`;
  }
  if (length === null) return `${capitalised(fairness)}${ending}.`;
  const both = `${length}, ${/^(less|still)/.test(fairness) ? 'but' : 'and'} ${fairness}`;
  if (!isAsLong || fairness !== AS_FAIR || effect) return `${capitalised(both)}${ending}.`;
  return main.length > 0 ? `It plays differently, but is ${both}.` : `Much the same game: ${both}.`;
}

function seatLine(
  name: string,
  score: Difference,
  length: string | null,
  isWithin: IsWithin,
): string {
  const [before, after] = [score.baseline, score.variant].map((end) => roundText(end, 'score'));
  const ending = length === null || length === AS_LONG ? '' : `, and games are ${length}`;
  if (score.clear) {
    const way = score.value > 0 ? 'Easier' : 'Harder';
    return `${way} for ${name}, who scores ${after} instead of ${before}${ending}.`;
  }
  return isWithin(score, SAME_SCORE)
    ? `It makes little difference to ${name}, who scores ${after}${ending}.`
    : `Too few games to tell whether it helps or hinders ${name}${ending}.`;
}
