import { refuse } from '../engine/errors.ts';
import type { Rules } from '../engine/options.ts';
import { count } from '../engine/words.ts';
import { pairingOf, verdictOn } from './compare.ts';
import { fullRules, trialWith, type TuneExperiment } from './experiment.ts';
import type { Tuning } from './findings.ts';
import { checkGoals, goalSentence, outcomeOf } from './goals.ts';
import { Search } from './search.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { gamesText, rulesApart, rulesText } from './wording.ts';

/** The starting rules beside the answer, on a seed that no heat of the search used. */
export function confirmingTrial(experiment: TuneExperiment, answer: Rules): Trial {
  return trialWith(experiment, [
    { label: 'Before', rules: fullRules(experiment, experiment.rules) },
    { label: 'Tuned', rules: answer },
  ]);
}

export function searchFor(experiment: TuneExperiment): Search {
  const names = experiment.vary.map(({ option }) => option);
  if (names.length === 0) refuse('bad-argument', 'Tuning needs an option to vary.');
  const twice = names.find((name, place) => names.indexOf(name) < place);
  const search = new Search(experiment);
  if (twice !== undefined) refuse('bad-argument', `${twice} is varied twice.`);
  checkGoals(confirmingTrial(experiment, search.best), experiment.goals);
  return search;
}

export function tuningOf(
  experiment: TuneExperiment,
  tried: number,
  trial: Trial,
  tally: Tally,
): Tuning {
  const pairing = pairingOf(trial, tally);
  const { baseline, variant } = pairing;
  const changes = rulesApart(variant.rules, baseline.rules);
  const goals = experiment.goals.flatMap((goal) => outcomeOf(trial.game, goal, variant) ?? []);

  const unchanged = Object.keys(changes).length === 0;
  const field = `Of ${count(tried, 'set')} of rules tried`;
  const sentences = [
    unchanged
      ? `${field}, none did better than the ones you started with.`
      : `${field}, this came closest. ${rulesText(trial.game, changes)}.`,
    `It was then checked on ${gamesText(tally.rounds)} that the search had not seen.`,
    ...goals.map(goalSentence),
    ...(unchanged ? [] : verdictOn(pairing)),
  ];
  return { kind: 'tune', tried, changes, goals, ...pairing, sentences };
}
