// The ways in which rules can meet a goal and spoil the game.

import { must } from '../engine/errors.ts';
import { printable } from '../engine/words.ts';
import type { Difference } from './differences.ts';
import type { Pairing } from './findings.ts';
import { isAboutFairness, moveText } from './main-changes.ts';
import { labelsText, moveUsageOf } from './moves/usage.ts';
import { changesBetween } from './sameness.ts';
import { hasStalemates, stalemateSentence } from './stalemate.ts';
import { studyOf } from './studies.ts';
import type { Tally } from './tally.ts';
import { setupOf, type Trial } from './trial.ts';
import { FEWEST_FOR_A_RANGE } from './wording.ts';

/** In points of score. */
const SKILL_LOST = 0.08;
const LOPSIDED = 0.1;

/** The pieces that cannot act under an arm's rules. */
export function flawsOf(trial: Trial, arm: number): string[] {
  return studyOf(trial.game).flaws?.(setupOf(trial, must(trial.arms[arm]))) ?? [];
}

/** Those that the `base` arm does not have. */
export function addedFlaws(trial: Trial, base: number, arm: number): string[] {
  const known = flawsOf(trial, base);
  return flawsOf(trial, arm).filter((flaw) => !known.includes(flaw));
}

/** How a trial's second arm spoils what its first has. `aims` are figures that were meant to move. */
export function spoilersOf(
  trial: Trial,
  tally: Tally,
  pairing: Pairing,
  aims: readonly string[],
): string[] {
  const { baseline, variant, differences } = pairing;
  const stalls = hasStalemates(variant) && variant.limited > baseline.limited;
  const moved = differences.filter(({ clear, metric }) => clear && !aims.includes(metric));
  return [
    ...addedFlaws(trial, 0, 1),
    lostMovesSentence(trial, tally),
    stalls && !aims.includes('limited') ? stalemateSentence(variant) : null,
    ...moved.map((difference) => harmOf(difference, variant.fairScore)),
  ].filter((sentence) => sentence !== null);
}

/** Moves that were common, and that a number has put out of reach. A switch removes them on purpose. */
function lostMovesSentence(trial: Trial, tally: Tally): string | null {
  const changes = Object.values(changesBetween(trial, must(trial.arms[0]), must(trial.arms[1])));
  if (tally.rounds < FEWEST_FOR_A_RANGE || changes.some((to) => typeof to !== 'number'))
    return null;
  const common = moveUsageOf(trial, tally).filter(({ used }) => used >= tally.rounds / 2);
  const lost = moveUsageOf(trial, tally, 1).filter(
    ({ id, offered }) => offered === 0 && common.some((usage) => usage.id === id),
  );
  return lost.length > 0 ? `No longer ever on offer: ${labelsText(lost)}.` : null;
}

function harmOf(difference: Difference, fairScore: number): string | null {
  const { metric, label, baseline, variant, value } = difference;
  if (metric === 'skill' && value <= -SKILL_LOST) {
    return `Skill is lost: the better bot scores ${moveText(difference)}.`;
  }
  const [before, after] = [Math.abs(baseline - fairScore), Math.abs(variant - fairScore)];
  if (!isAboutFairness(metric) || after < LOPSIDED || after <= before) return null;
  return `It is less fair. ${printable(label)} is ${moveText(difference)}.`;
}
