import { must } from '../engine/errors.ts';
import { checkUp } from './checkup/index.ts';
import { planOf } from './checkup/plan.ts';
import { compareTrial, comparisonOf } from './compare.ts';
import {
  fullRules,
  labelled,
  trialWith,
  type CheckupExperiment,
  type Experiment,
  type TuneExperiment,
} from './experiment.ts';
import type { Conclusions, Findings } from './findings.ts';
import { habitsOf, habitsTrial } from './habits/index.ts';
import { rankingOf, rankTrial } from './rank.ts';
import { playTrial, type Schedule } from './schedule.ts';
import { simulationOf } from './simulate.ts';
import { planSweep, sweepOf } from './sweep.ts';
import { FAILURES_KEPT, type Failure, type Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { planTuning } from './tune-plan.ts';
import { searchFor } from './tune.ts';
import { gamesText } from './wording.ts';

export interface Progress {
  /** Games, over all the sets of rules. While tuning, `total` may change. */
  readonly played: number;
  readonly total: number;
  /** Works out the findings so far: call it only when they will be shown. Null while searching. */
  readonly findings: (() => Findings) | null;
}

export interface RunOptions extends Omit<Schedule, 'onTally' | 'playOn'> {
  readonly onProgress?: (progress: Progress) => void;
}

/** The games that an experiment plays. For tuning, they are known only after the search. */
export function trialOf(experiment: Exclude<Experiment, TuneExperiment>): Trial {
  const rules = fullRules(experiment, experiment.rules);
  switch (experiment.kind) {
    case 'simulate':
      return {
        ...trialWith(experiment, [{ ...labelled('These rules', experiment.name), rules }]),
        counts: 'usage',
      };
    case 'compare':
      return compareTrial(experiment);
    case 'sweep':
      return planSweep(experiment).trial;
    case 'rank':
      return rankTrial(experiment);
    case 'habits':
      return habitsTrial(experiment);
    case 'checkup':
      return planOf(experiment).trial;
  }
}

/** Refuses whatever `runExperiment` would, without playing. */
export function checkExperiment(experiment: Experiment): void {
  if (experiment.kind === 'tune') searchFor(experiment);
  else trialOf(experiment);
}

/** The trial that gives an experiment's figures, and what it took to choose it. */
export interface Plan {
  readonly trial: Trial;
  readonly played: number;
  readonly failed: number;
  readonly failures: readonly Failure[];
  /** How many more rounds it wants, once those asked for are played. */
  readonly playOn?: (tally: Tally) => number;
  /** What to report if the run is stopped before the trial has any game. */
  readonly soFar?: { readonly trial: Trial; readonly tally: Tally };
  conclude(tally: Tally): Conclusions;
}

/** Bad input is refused before any game starts. When stopped, it reports on the games so far. */
export async function runExperiment(
  experiment: Experiment,
  options: RunOptions,
): Promise<Findings> {
  const started = Date.now();
  if (experiment.kind === 'checkup') {
    const checkup = await checkUp(experiment, options);
    const sentences = checkup.games > 0 ? checkup.sentences : [NO_GAMES];
    const seconds = (Date.now() - started) / 1000;
    return { ...checkup, sentences: [...sentences, ...warningOf(checkup.failed)], seconds };
  }
  const plan =
    experiment.kind === 'tune' ? await planTuning(experiment, options) : planned(experiment);
  const { trial } = plan;
  const playedAfter = (rounds: number): number => plan.played + rounds * trial.arms.length;
  let wanted = experiment.games;

  const findingsOf = (counted: Tally): Findings => {
    const shown = counted.rounds + counted.failed === 0 ? plan.soFar : undefined;
    const tally = shown?.tally ?? counted;
    const conclusions = plan.conclude(tally);
    const failed = plan.failed + tally.failed;
    return {
      ...conclusions,
      sentences: [...(tally.rounds > 0 ? conclusions.sentences : [NO_GAMES]), ...warningOf(failed)],
      games: tally.rounds,
      seconds: (Date.now() - started) / 1000,
      complete: counted.rounds + counted.failed === wanted,
      failed,
      failures: [...plan.failures, ...tally.failures].slice(0, FAILURES_KEPT),
      trial: shown?.trial ?? trial,
    };
  };
  const onTally = (tally: Tally): void =>
    options.onProgress?.({
      played: playedAfter(tally.rounds + tally.failed),
      total: playedAfter(wanted),
      findings: () => findingsOf(tally),
    });
  const playOn = (tally: Tally): number => {
    const more = plan.playOn?.(tally) ?? 0;
    wanted += more;
    return more;
  };
  return findingsOf(await playTrial(trial, wanted, { ...options, onTally, playOn }));
}

const NO_GAMES = 'No game was counted, so there is nothing to report.';

function warningOf(failed: number): string[] {
  return failed === 0 ? [] : [`Left out of the figures after an error: ${gamesText(failed)}.`];
}

function planned(experiment: Exclude<Experiment, TuneExperiment | CheckupExperiment>): Plan {
  const sweep = experiment.kind === 'sweep' ? planSweep(experiment) : undefined;
  const trial = sweep?.trial ?? trialOf(experiment);
  const conclude = (tally: Tally): Conclusions => {
    switch (experiment.kind) {
      case 'simulate':
        return simulationOf(trial, tally);
      case 'compare':
        return comparisonOf(trial, tally);
      case 'sweep':
        return sweepOf(must(sweep), tally);
      case 'rank':
        return rankingOf(trial, tally);
      case 'habits':
        return habitsOf(trial, tally);
    }
  };
  return { trial, played: 0, failed: 0, failures: [], conclude };
}
