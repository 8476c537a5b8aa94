import { must } from '../engine/errors.ts';
import { sameValue, type OptionValue } from '../engine/options.ts';
import { printable } from '../engine/words.ts';
import { differencesFrom } from './differences.ts';
import { armWith, fullRules, labelled, refusalOf, startingValue, trialWith } from './experiment.ts';
import type { SweepExperiment } from './experiment.ts';
import type { Skipped, Sweep } from './findings.ts';
import { seatNames } from './seat-names.ts';
import { findSetting } from './settings.ts';
import { summaryOf } from './summary.ts';
import { sweepSentences } from './sweep-sentences.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { checkMatters, valuesOf } from './variations.ts';
import { valueLabel } from './wording.ts';

/** The trial has an arm for each value, and then one for the usual value if that is not among them. */
export interface SweepPlan {
  readonly trial: Trial;
  readonly option: string;
  readonly values: readonly OptionValue[];
  readonly usualValue: OptionValue | null;
  readonly skipped: readonly Skipped[];
}

export function planSweep(experiment: SweepExperiment): SweepPlan {
  const { game, name } = experiment;
  const { option } = experiment.vary;
  const asked = valuesOf(game, experiment.vary).map((value) => ({
    value,
    refusal: refusalOf(experiment, { [option]: value }),
  }));
  checkMatters(game, fullRules(experiment, experiment.rules), [option]);
  const values = asked.flatMap(({ value, refusal }) => (refusal ? [] : [value]));
  if (values.length === 0) throw must(asked[0]?.refusal);

  // The seats may fit only some values, and then the first of those stands for the usual one.
  const usualValue = refusalOf(experiment, {})
    ? must(values[0])
    : startingValue(experiment, option);
  const labelOf = (value: OptionValue | null): string =>
    value === null ? 'as it is' : valueLabel(findSetting(game, option), value);
  const arms = values.map((value) => armWith(experiment, labelOf(value), { [option]: value }));
  let usualArm = values.findIndex((value) => sameValue(value, usualValue ?? undefined));
  if (usualArm === -1) usualArm = arms.push(armWith(experiment, labelOf(usualValue), {})) - 1;
  if (arms.length === 1) throw must(asked.find(({ refusal }) => refusal)?.refusal);

  const named = arms.map((arm) => ({ ...labelled('', name), ...arm }));
  return {
    trial: {
      ...trialWith(experiment, named),
      usualArm,
      hasUnlistedArm: arms.length > values.length,
    },
    option,
    values,
    usualValue,
    skipped: asked.flatMap(({ value, refusal }) =>
      refusal ? { value, reason: refusal.message } : [],
    ),
  };
}

export function sweepOf(plan: SweepPlan, tally: Tally): Sweep {
  const { trial, option, values, usualValue, skipped } = plan;
  const usualArm = must(trial.usualArm);
  const fromFirst = differencesFrom(trial, tally, 0);
  const fromUsual = differencesFrom(trial, tally, usualArm);
  const sweep = {
    kind: 'sweep',
    option,
    label: findSetting(trial.game, option, seatNames(trial).map(printable)).label,
    points: values.map((value, arm) => ({
      value,
      ...summaryOf(trial, tally, arm),
      differences: must(fromFirst[arm]),
      fromUsual: must(fromUsual[arm]),
      identical: must(tally.arms[arm]).identical,
    })),
    usual: { value: usualValue, ...summaryOf(trial, tally, usualArm) },
    skipped,
  } as const;
  return { ...sweep, sentences: tally.rounds > 0 ? sweepSentences(trial, sweep) : [] };
}
