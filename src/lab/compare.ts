import { must } from '../engine/errors.ts';
import { percent } from '../engine/words.ts';
import { differencesOf, type Difference } from './differences.ts';
import type { Comparison, Pairing } from './findings.ts';
import { summaryOf } from './summary.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { usageSentences } from './usage.ts';
import { roundText } from './wording.ts';

export function pairingOf(trial: Trial, tally: Tally): Pairing {
  return {
    baseline: summaryOf(trial, tally, 0),
    variant: summaryOf(trial, tally, 1),
    differences: must(differencesOf(trial, tally)[0]),
  };
}

export function comparisonOf(trial: Trial, tally: Tally): Comparison {
  const pairing = pairingOf(trial, tally);
  const same = JSON.stringify(pairing.variant.rules) === JSON.stringify(pairing.baseline.rules);
  const sentences = [
    ...(same ? ['Both sides have the same rules.'] : []),
    ...verdictOn(pairing),
    ...usageSentences(trial, 1, pairing.variant),
  ];
  return { kind: 'compare', ...pairing, sentences };
}

/** Length and the first move are always spoken of, and the other figures when they changed. */
export function verdictOn({ differences, variant }: Pairing): string[] {
  if (!differences.some(({ clear }) => clear)) {
    return [
      `There is no clear difference in any of the ${differences.length} figures compared.`,
      'A small one could still be hiding: more games would narrow it down.',
    ];
  }
  const sentences = differences.map((difference) => sentenceOn(difference, variant.fairScore));
  const spoken = sentences.filter((sentence) => sentence !== null);
  const rest = sentences.length - spoken.length;
  if (rest === 0) return spoken;
  const others = rest === 1 ? 'the one other figure' : `the other ${rest} figures`;
  return [...spoken, `There is no clear difference in ${others}.`];
}

/** Only those two figures, each with its sentence. */
export function lengthAndFirstMove(pairing: Pairing): {
  differences: Difference[];
  sentences: string[];
} {
  const differences = pairing.differences.filter(({ metric }) =>
    ['turns', 'firstMover'].includes(metric),
  );
  const sentences = differences.flatMap((one) => sentenceOn(one, pairing.variant.fairScore) ?? []);
  return { differences, sentences };
}

function sentenceOn(difference: Difference, fairScore: number): string | null {
  const { metric, label, clear, value } = difference;
  if (metric === 'turns') return lengthSentence(difference);
  if (metric === 'firstMover') return firstMoverSentence(difference, fairScore);
  if (!clear) return null;
  if (metric !== 'skill') return `${label}: ${moveText(difference)}.`;
  const effect = value > 0 ? 'more' : 'less';
  return `Skill matters ${effect}: the better bot scores ${moveText(difference)}.`;
}

/** "60%, up from 52%". */
function moveText({ baseline, variant, unit, value }: Difference): string {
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
  const [before, after] = [difference.baseline - fairScore, difference.variant - fairScore];
  // An edge that changes sides at about the same size matters neither more nor less.
  if (Math.abs(Math.abs(after) - Math.abs(before)) < Math.abs(difference.value) / 2) {
    return `Going first is ${after > before ? 'better' : 'worse'} than before: ${scores}.`;
  }
  return `Going first matters ${Math.abs(after) > Math.abs(before) ? 'more' : 'less'}: ${scores}.`;
}
