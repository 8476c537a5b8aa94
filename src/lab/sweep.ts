import { must } from '../engine/errors.ts';
import { findOption } from '../engine/rules.ts';
import { differencesOf } from './differences.ts';
import { fullRules, trialWith, type SweepExperiment } from './experiment.ts';
import type { Sweep, SweepPoint } from './findings.ts';
import { summaryOf } from './summary.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { checkMatters, valuesOf } from './variations.ts';
import { roundText, valueLabel } from './wording.ts';

export function sweepTrial(experiment: SweepExperiment): Trial {
  const { game } = experiment;
  const { option } = experiment.vary;
  const values = valuesOf(game, experiment.vary);
  checkMatters(game, fullRules(experiment, experiment.rules), [option]);
  const arms = values.map((value) => ({
    label: valueLabel(findOption(game, option), value),
    rules: fullRules(experiment, { ...experiment.rules, [option]: value }),
  }));
  return trialWith(experiment, arms);
}

export function sweepOf(trial: Trial, tally: Tally, option: string): Sweep {
  const differences = [[], ...differencesOf(trial, tally)];
  const points = trial.arms.map(({ rules }, arm) => ({
    value: must(rules[option]),
    ...summaryOf(trial, tally, arm),
    differences: must(differences[arm]),
  }));
  const { label } = findOption(trial.game, option);
  return { kind: 'sweep', option, points, sentences: sentencesOn(points, label) };
}

/** The ids of the figures that clearly differ anywhere from the first point. */
export function movedFigures(points: readonly SweepPoint[]): string[] {
  const clear = points.flatMap(({ differences }) => differences.filter((found) => found.clear));
  const order = points.flatMap(({ differences }) => differences.map(({ metric }) => metric));
  return [...new Set(order)].filter((id) => clear.some(({ metric }) => metric === id));
}

function sentencesOn(points: readonly SweepPoint[], option: string): string[] {
  const moved = movedFigures(points);
  if (moved.length === 0) return [`Changing "${option}" makes no clear difference to any figure.`];

  const start = must(points[0]).label;
  const sentences = moved.map((id) => {
    const changes = points.flatMap(({ label: at, differences }) =>
      differences
        .filter(({ metric, clear }) => clear && metric === id)
        .map((found) => ({ found, at })),
    );
    changes.sort((one, other) => Math.abs(other.found.value) - Math.abs(one.found.value));
    const { found, at } = must(changes[0]);
    const [from, to] = [found.baseline, found.variant].map((end) => roundText(end, found.unit));
    const way = found.value > 0 ? 'rising' : 'falling';
    return `${found.label}: ${from} when it is ${start}, ${way} to ${to} when it is ${at}.`;
  });
  return [`Changing "${option}" clearly moves these figures.`, ...sentences];
}
