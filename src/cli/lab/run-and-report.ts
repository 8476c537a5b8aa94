import { refuse } from '../../engine/errors.ts';
import { recordText } from '../../engine/record.ts';
import { argumentsOf, shellLine } from '../../lab/command-line.ts';
import { checkExperiment, listedArms, recordOf, runExperiment, trialOf } from '../../lab/index.ts';
import type { BatchRunner, Experiment, Findings, RunOptions } from '../../lab/index.ts';
import { collectionArguments, withCollection } from '../collection-flag.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { wholeNumber } from '../flags.ts';
import { stopGently } from '../interruptions.ts';
import { checkBearers } from '../invention-flag.ts';
import { printText } from '../output.ts';
import { withRecordKept } from '../record-file.ts';
import { CsvFile } from './csv-file.ts';
import type { LabFlags, Terms } from './flags.ts';
import { checkOutputs, publish } from './outputs.ts';
import { ProgressBar } from './progress-bar.ts';
import { runnerFrom } from './runners.ts';

/** Runs an experiment as the flags ask, and reports on it. */
export async function runAndReport(asked: Experiment & Terms, flags: LabFlags): Promise<void> {
  const { rules, seed } = asked;
  const seats = await withCollection(asked.game, rules, asked.seats, { ...flags, seed });
  const experiment = { ...asked, seats };
  checkExperiment(experiment);
  checkBearers(asked.game, rules, seats);
  if (asked.kind === 'compare') checkBearers(asked.game, asked.against ?? {}, seats);
  if (flags.record !== undefined) return printRecord(experiment, flags, flags.record);

  checkOutputs(flags, asked);
  await withRunner(experiment, flags, async (runner, bar) => {
    const stopper = stopGently();
    const csv = flags.csv === undefined ? undefined : new CsvFile(flags.csv, asked.game, stopper);
    const { signal } = stopper;
    const findings = await play(experiment, bar, { runner, signal, onCsv: csv?.add });
    if (!findings.complete) {
      bar.say('Stopped early. This is what the games so far show.');
      process.exitCode = EXIT_CODES.interrupted;
    } else if (findings.failed > 0) {
      process.exitCode = EXIT_CODES.gameFailed;
    }
    // A shorter run plays the very same games, except that tuning or a check-up would search differently.
    const stoppedAt =
      asked.kind === 'tune' || asked.kind === 'checkup' ? 0 : findings.games + findings.failed;
    const command = commandFor({ ...asked, games: stoppedAt || asked.games }, flags);
    await publish(findings, flags, { seed, command });
    csv?.finish();
  });
}

function commandFor(experiment: Experiment, flags: LabFlags): string {
  return shellLine(['homebrawl', ...argumentsOf(experiment), ...collectionArguments(flags)]);
}

/** The runner is closed last, so that a queue that has gone silent holds up no results. */
export async function withRunner<V>(
  { game, botSources }: Terms,
  flags: LabFlags,
  run: (runner: BatchRunner, bar: ProgressBar) => Promise<V>,
): Promise<V> {
  const bar = new ProgressBar();
  const runner = await runnerFrom(flags, game, botSources, (sentence) => bar.say(sentence));
  try {
    return await withRecordKept(game, () => run(runner, bar));
  } finally {
    await runner.close();
  }
}

async function play(experiment: Experiment, bar: ProgressBar, how: RunOptions): Promise<Findings> {
  try {
    return await runExperiment(experiment, {
      ...how,
      onProgress: ({ played, total }) => bar.show(played, total),
    });
  } finally {
    bar.clear();
  }
}

async function printRecord(
  experiment: Experiment & Terms,
  flags: LabFlags,
  text: string,
): Promise<void> {
  if (flags.seed === undefined) {
    refuse('bad-argument', '--record needs the --seed of the run that the game was in.');
  }
  if (flags.csv !== undefined || flags.report !== undefined) {
    refuse('bad-argument', '--record prints one game, so it takes no --csv or --report.');
  }
  // Which rules tuning ends on, and after how many games, is known only by searching again.
  const { trial, games } =
    experiment.kind === 'tune'
      ? await withRunner(experiment, flags, (runner, bar) => play(experiment, bar, { runner }))
      : { trial: trialOf(experiment), games: 0 };
  const last = Math.max(games, experiment.games) * listedArms(trial);
  const number = wholeNumber('--record', text, 1, last);
  printText(recordText(recordOf(trial, number)));
}
