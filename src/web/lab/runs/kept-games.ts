// The few games that a run's answer points to are kept as records, which open whatever becomes of the bots.

import type { GameRecord } from '../../../engine/record.ts';
import type { Results } from '../../storage/runs/results.ts';
import type { KeptRun } from '../../storage/runs/shelf.ts';
import { gameOfRun, playedWith, whyNoReplays } from './today.ts';

/** For all of one run's records, since every backup holds 50 runs. */
const MOST_LETTERS = 300_000;

/** The games of its findings, worst first, or else its shortest and longest. */
export async function recordsToKeep(
  { problems = [], notable }: Results,
  replay: (number: number) => Promise<GameRecord>,
): Promise<Record<string, string>> {
  const numbers = [...problems.map(({ watch }) => watch), ...notable.map(({ number }) => number)];
  const records: Record<string, string> = {};
  let room = MOST_LETTERS;
  for (const number of new Set(numbers)) {
    const record = await replay(number);
    const text = JSON.stringify(record);
    if (record.result === null || text.length > room) continue;
    records[number] = text;
    room -= text.length;
  }
  return records;
}

/** A record of a game from a file opens only while that file is as it was. */
export function keptRecordOf(run: KeptRun, number: number): string | undefined {
  const game = gameOfRun(run);
  return game && playedWith(game).gameHash === run.gameHash ? run.records?.[number] : undefined;
}

export function canWatch(run: KeptRun, number: number): boolean {
  return whyNoReplays(run) === undefined || keptRecordOf(run, number) !== undefined;
}
