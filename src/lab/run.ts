import { comparisonOf } from './compare.ts';
import { fullRules, trialWith, type Experiment, type TuneExperiment } from './experiment.ts';
import type { Conclusions, Findings } from './findings.ts';
import { habitsOf, habitsTrial } from './habits/index.ts';
import { rankingOf, rankTrial } from './rank.ts';
import { playTrial, type Schedule } from './schedule.ts';
import { simulationOf } from './simulate.ts';
import { sweepOf, sweepTrial } from './sweep.ts';
import { FAILURES_KEPT, type Failure, type Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { confirmingTrial, searchFor, tuningOf } from './tune.ts';
import { gamesText } from './wording.ts';

export interface Progress {
  /** Games, over all the sets of rules. While tuning, `total` may shrink. */
  readonly played: number;
  readonly total: number;
  /** Works out the findings so far: call it only when they will be shown. Null while searching. */
  readonly findings: (() => Findings) | null;
}

export interface RunOptions extends Omit<Schedule, 'onTally'> {
  readonly onProgress?: (progress: Progress) => void;
}

/** The games that an experiment plays. For tuning, they are known only after the search. */
export function trialOf(experiment: Exclude<Experiment, TuneExperiment>): Trial {
  const rules = fullRules(experiment, experiment.rules);
  switch (experiment.kind) {
    case 'simulate':
      return { ...trialWith(experiment, [{ label: 'These rules', rules }]), countsMoves: true };
    case 'compare':
      return trialWith(experiment, [
        { label: 'Before', rules: fullRules(experiment, experiment.against) },
        { label: 'After', rules },
      ]);
    case 'sweep':
      return sweepTrial(experiment);
    case 'rank':
      return rankTrial(experiment);
    case 'habits':
      return habitsTrial(experiment);
    case 'checkup':
      throw new Error('Not written yet.');
  }
}

/** Refuses whatever `runExperiment` would, without playing. */
export function checkExperiment(experiment: Experiment): void {
  if (experiment.kind === 'tune') searchFor(experiment);
  else trialOf(experiment);
}

/** The trial that gives an experiment's figures, and what it took to choose it. */
interface Plan {
  readonly trial: Trial;
  readonly played: number;
  readonly failed: number;
  readonly failures: readonly Failure[];
  conclude(tally: Tally): Conclusions;
}

/** Bad input is refused before any game starts. When stopped, it reports on the games so far. */
export async function runExperiment(
  experiment: Experiment,
  options: RunOptions,
): Promise<Findings> {
  const started = Date.now();
  const plan =
    experiment.kind === 'tune' ? await searched(experiment, options) : planned(experiment);
  const { trial } = plan;
  const playedAfter = (rounds: number): number => plan.played + rounds * trial.arms.length;

  const findingsOf = (tally: Tally): Findings => {
    const conclusions = plan.conclude(tally);
    const failed = plan.failed + tally.failed;
    return {
      ...conclusions,
      sentences: [...(tally.rounds > 0 ? conclusions.sentences : [NO_GAMES]), ...warningOf(failed)],
      games: tally.rounds,
      seconds: (Date.now() - started) / 1000,
      complete: tally.rounds + tally.failed === experiment.games,
      failed,
      failures: [...plan.failures, ...tally.failures].slice(0, FAILURES_KEPT),
      trial,
    };
  };
  const onTally = (tally: Tally): void =>
    options.onProgress?.({
      played: playedAfter(tally.rounds + tally.failed),
      total: playedAfter(experiment.games),
      findings: () => findingsOf(tally),
    });
  return findingsOf(await playTrial(trial, experiment.games, { ...options, onTally }));
}

const NO_GAMES = 'No game was counted, so there is nothing to report.';

function warningOf(failed: number): string[] {
  return failed === 0 ? [] : [`Left out of the figures after an error: ${gamesText(failed)}.`];
}

function planned(experiment: Exclude<Experiment, TuneExperiment>): Plan {
  const trial = trialOf(experiment);
  const conclude = (tally: Tally): Conclusions => {
    switch (experiment.kind) {
      case 'simulate':
        return simulationOf(trial, tally);
      case 'compare':
        return comparisonOf(trial, tally);
      case 'sweep':
        return sweepOf(trial, tally, experiment.vary.option);
      case 'rank':
        return rankingOf(trial, tally);
      case 'habits':
        return habitsOf(trial, tally);
      case 'checkup':
        throw new Error('Not written yet.');
    }
  };
  return { trial, played: 0, failed: 0, failures: [], conclude };
}

async function searched(experiment: TuneExperiment, options: RunOptions): Promise<Plan> {
  const { runner, signal, onProgress } = options;
  const search = searchFor(experiment);
  const failures: Failure[] = [];
  let [played, failed] = [0, 0];

  for (let heat = search.nextHeat(); heat; heat = search.nextHeat()) {
    const arms = heat.trial.arms.length;
    const total = played + search.gamesLeft + 2 * experiment.games;
    const onTally = ({ rounds }: Tally): void =>
      onProgress?.({ played: played + rounds * arms, total, findings: null });
    const tally = await playTrial(heat.trial, heat.rounds, { runner, signal, onTally });
    played += heat.rounds * arms;
    failed += tally.failed;
    failures.push(...tally.failures);
    if (signal?.aborted) break;
    search.judge(heat.trial, tally);
  }

  const trial = confirmingTrial(experiment, search.best);
  const conclude = (tally: Tally): Conclusions => tuningOf(experiment, search.tried, trial, tally);
  return { trial, played, failed, failures, conclude };
}
