// What to try next, when tuning has not met its goals.

import { must } from '../engine/errors.ts';
import type { Option } from '../engine/options.ts';
import { listed } from '../engine/words.ts';
import type { TuneExperiment } from './experiment.ts';
import type { GoalOutcome } from './findings.ts';
import { changesBetween, idleSentences, isInPlay } from './sameness.ts';
import { findSetting, isSeatSetting, seatSettingNames } from './settings.ts';
import { seatOfMeasure } from './summary.ts';
import type { Trial } from './trial.ts';
import { valuesOf } from './variations.ts';

const MOST_SUGGESTED = 5;

export function adviceOn(
  experiment: TuneExperiment,
  trial: Trial,
  goals: readonly GoalOutcome[],
): { alsoVary: string[]; sentences: string[] } {
  const alsoVary = otherOptions(experiment, trial, goals);
  const named = alsoVary.map((name) => `${findSetting(trial.game, name).label} (${name})`);
  const isUnsure = goals.some(({ verdict }) => verdict === 'unsure');
  const sentences = [
    ...idleAxes(experiment, trial),
    ...rangesToWiden(experiment, trial),
    ...(isUnsure ? ['More games would settle it.'] : []),
    ...(named.length > 0 ? [`To get closer, try varying ${listed(named, 'or')} as well.`] : []),
  ];
  return { alsoVary, sentences };
}

/** Those that a preset changes come first, since the game's makers found that they matter. */
function otherOptions(
  { game, vary }: TuneExperiment,
  trial: Trial,
  goals: readonly GoalOutcome[],
): string[] {
  const tuned = must(trial.arms[1]);
  const options = Object.entries<Option>(game.options)
    .filter(([name, { type }]) => type !== 'list' && name !== 'turnLimit')
    .map(([name]) => name)
    .filter((name) => isInPlay(trial, tuned, name));
  const presetsWith = (name: string): number =>
    game.presets.filter(({ rules }) => name in rules).length;
  options.sort((one, other) => presetsWith(other) - presetsWith(one));

  const seats = goals.flatMap(({ id, verdict }) =>
    verdict === 'met' ? [] : (seatOfMeasure(id) ?? []),
  );
  const settings = seatSettingNames(game, trial.seats).filter((name) =>
    seats.includes(Number.parseInt(name)),
  );
  settings.sort((one, other) => one.split('.').length - other.split('.').length);
  return [...settings, ...options]
    .filter((name) => vary.every(({ option }) => option !== name))
    .slice(0, MOST_SUGGESTED);
}

/** Where the answer is the last value tried, and the option goes further. */
function rangesToWiden({ game, vary }: TuneExperiment, trial: Trial): string[] {
  const changes = changesBetween(trial, must(trial.arms[0]), must(trial.arms[1]));
  return vary.flatMap((varied) => {
    const option = findSetting(game, varied.option);
    if (option.type !== 'number') return [];
    const values = valuesOf(game, varied);
    const ends = [
      [values[0], option.min],
      [values.at(-1), option.max],
    ];
    const [, limit] =
      ends.find(([end, last]) => end === changes[varied.option] && end !== last) ?? [];
    if (limit === undefined) return [];
    return `${option.label} is at the end of the values tried, and can go on to ${String(limit)}.`;
  });
}

/** The varied options that are overridden, whatever their value. */
function idleAxes(experiment: TuneExperiment, trial: Trial): string[] {
  const start = must(trial.arms[0]);
  const sentences = experiment.vary.flatMap((varied) => {
    if (isSeatSetting(varied.option)) return [];
    const value = must(
      valuesOf(trial.game, varied).find((one) => one !== start.rules[varied.option]),
    );
    const tuned = must(trial.arms[1]);
    return idleSentences(trial, tuned, {
      ...tuned,
      rules: { ...tuned.rules, [varied.option]: value },
    });
  });
  return [...new Set(sentences)];
}
