import { must } from '../engine/errors.ts';
import { inventionsIn } from '../engine/invention.ts';
import { count } from '../engine/words.ts';
import { bottomLineOf } from './bottom-line.ts';
import { differencesOf, type Difference } from './differences.ts';
import { fullRules, labelled, trialWith, type CompareExperiment } from './experiment.ts';
import type { Comparison, Pairing } from './findings.ts';
import { mainChangesOf, sentenceOn } from './main-changes.ts';
import { seatMeasureId } from './measures.ts';
import { changesBetween, idleSentences } from './sameness.ts';
import { variedSeats } from './seat-names.ts';
import { addedFlaws } from './spoilers.ts';
import { isStalemate } from './stalemate.ts';
import { summaryOf } from './summary.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { usageSentences } from './usage.ts';
import { roundText, wholeText } from './wording.ts';

/** So many pairs that are all the same show that a change comes up in under 3% of games. */
const ENOUGH_IDENTICAL = 100;

export function compareTrial(experiment: CompareExperiment): Trial {
  const before = labelled('Before', experiment.againstName);
  const after = labelled('After', experiment.name);
  // Two versions of one file may have one name.
  const isShared = before.label === after.label;
  return trialWith(experiment, [
    {
      ...before,
      ...(isShared && { label: `${before.label} (before)` }),
      rules: fullRules(experiment, experiment.against),
      seatChanges: experiment.againstSeatChanges,
    },
    {
      ...after,
      ...(isShared && { label: `${after.label} (after)` }),
      rules: fullRules(experiment, experiment.rules),
      seatChanges: experiment.seatChanges,
    },
  ]);
}

export function pairingOf(trial: Trial, tally: Tally): Pairing {
  return {
    baseline: summaryOf(trial, tally, 0),
    variant: summaryOf(trial, tally, 1),
    differences: must(differencesOf(trial, tally)[0]),
  };
}

export function comparisonOf(trial: Trial, tally: Tally): Comparison {
  const pairing = pairingOf(trial, tally);
  const { identical } = must(tally.arms[1]);
  const verdict = verdictOn(trial, tally, pairing);
  return {
    kind: 'compare',
    bottomLine: must(verdict[0]),
    identical,
    mainChanges: mainChangesOf(pairing.differences).map(({ metric }) => metric),
    ...pairing,
    sentences: [
      ...verdict.toSpliced(1, 0, ...addedFlaws(trial, 0, 1)),
      ...usageSentences(trial, 1, pairing.variant),
    ],
  };
}

/** The bottom line, and then only the changes that matter. */
export function verdictOn(trial: Trial, tally: Tally, pairing: Pairing): string[] {
  const { identical } = must(tally.arms[1]);
  const { differences, variant } = pairing;
  const idle = idleSentences(trial, must(trial.arms[0]), must(trial.arms[1]));
  const clear = differences.filter((difference) => difference.clear);
  if (identical === tally.rounds && clear.length === 0) return unchanged(trial, pairing, idle);

  // The bottom line gives a varied seat's score. After a stalemate, only the length says more.
  const told = isStalemate(variant)
    ? differences.map(({ metric }) => metric).filter((metric) => metric !== 'turns')
    : variedSeats(trial).slice(0, 1).map(seatMeasureId);
  const main = mainChangesOf(differences.filter(({ metric }) => !told.includes(metric)));
  const lesser = clear.filter((one) => !main.includes(one) && !told.includes(one.metric)).length;
  const share = roundText(identical / tally.rounds, 'share');
  return [
    bottomLineOf(trial, tally, pairing),
    ...main.map((difference) => sentenceOn(difference, variant.fairScore)),
    ...idle,
    identical >= tally.rounds / 2 &&
      `Of the pairs of games, ${share} were the same, move for move.`,
    lesser > 0 && `The full figures also show ${count(lesser, 'less important change')}.`,
  ].filter((sentence) => sentence !== false);
}

/** When every pair of games was the same. */
function unchanged(trial: Trial, { variant }: Pairing, idle: readonly string[]): string[] {
  const [before, after] = [must(trial.arms[0]), must(trial.arms[1])];
  const pairs =
    variant.games === 1
      ? 'the one pair of games was'
      : `all ${wholeText(variant.games)} pairs of games were`;
  const same = `${pairs} the same, move for move`;
  const names = Object.keys(changesBetween(trial, before, after));
  const inventions = [before, after].map(({ rules }) => JSON.stringify(inventionsIn(rules)));
  const isInvented = inventions[0] !== inventions[1];
  if (names.length === 0 && !isInvented) {
    return [`No change: ${same}.`, 'Both sides have the same rules.'];
  }

  const isOutOfReach = names.includes('turnLimit') && variant.limited === 0;
  const reasons = [...idle, ...(isOutOfReach ? ['No game lasted until either turn limit.'] : [])];
  const isExplained = reasons.length >= names.length && !isInvented;
  if (!isExplained && variant.games < ENOUGH_IDENTICAL) {
    return [
      `No change so far: ${same}.`,
      ...reasons,
      'A change that is seldom felt could be hiding.',
    ];
  }
  const rest = isExplained ? [] : ['The change never altered a move or a result.'];
  return [`No change: ${same}.`, ...reasons, ...rest];
}

/** Only those two figures, each with its sentence. */
export function lengthAndFirstMove(pairing: Pairing): {
  differences: Difference[];
  sentences: string[];
} {
  const differences = pairing.differences.filter(({ metric }) =>
    ['turns', 'firstMover'].includes(metric),
  );
  const sentences = differences.map((one) => sentenceOn(one, pairing.variant.fairScore));
  return { differences, sentences };
}
