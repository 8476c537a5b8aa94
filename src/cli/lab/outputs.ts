import { existsSync } from 'node:fs';
import { printable } from '../../engine/words.ts';
import type { Findings } from '../../lab/index.ts';
import { reportHtml } from '../../lab/report.ts';
import { checkUnread, filesRead } from '../files-read.ts';
import { inventionSources } from '../invention-flag.ts';
import { print, printJson } from '../output.ts';
import { keepFailure } from '../record-file.ts';
import { checkWritable, writeSafely } from '../writing.ts';
import { findingsLines } from './findings-lines.ts';
import type { LabFlags, Terms } from './flags.ts';

/** How to play the same games again. */
interface Origin {
  readonly seed: string;
  readonly command: string;
}

/** Before the run, so that nobody waits an hour to learn that its results cannot be kept. */
export function checkOutputs(flags: LabFlags, { game, botSources }: Terms): void {
  const { csv, report, against = [], collection = [] } = flags;
  const bots = botSources.flatMap(({ modules }) => modules.map(({ location }) => location));
  const others = [against, inventionSources(flags.againstInvention), collection, bots].flat();
  const taken = [...filesRead(game, flags), ...others.filter((path) => existsSync(path))];
  for (const path of [csv, report].filter((given) => given !== undefined)) {
    checkUnread(path, taken);
    checkWritable(path);
    taken.push(path);
  }
}

/** The figures and the report each go out even if the other cannot. */
export async function publish(findings: Findings, flags: LabFlags, origin: Origin): Promise<void> {
  try {
    printFindings(findings, flags, origin);
  } finally {
    if (flags.report !== undefined) await writeReport(flags.report, findings, origin);
  }
}

export function findingsJson({ trial, ...figures }: Findings, origin: Origin): object {
  return { game: trial.game.id, ...origin, playedBy: trial.bots, ...figures };
}

function printFindings(findings: Findings, flags: LabFlags, origin: Origin): void {
  if (flags.json) {
    printJson(findingsJson(findings, origin));
  } else {
    print([...findingsLines(findings), '', 'To repeat it:', printable(origin.command)]);
    saveFailures(findings);
  }
}

async function writeReport(path: string, findings: Findings, origin: Origin): Promise<void> {
  // Loaded here, because the charts are most of the lab's size.
  const { chartSvg } = await import('./draw.ts');
  writeSafely(path, reportHtml(findings, origin.command, chartSvg));
  console.error(`The report is in ${printable(path)}.`);
}

function saveFailures({ failures, trial }: Findings): void {
  for (const { number, message, record } of failures) {
    console.error(`Game ${number} met an error: ${printable(message)}`);
    if (record) console.error(keepFailure(record, trial.game));
  }
}
