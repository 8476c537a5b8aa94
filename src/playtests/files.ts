import * as z from 'zod';
import { BACKUP_SIGN, checkBackupSize, parseBackupText } from '../collection/backup-file.ts';
import type { Sheet } from '../collection/import/sheet.ts';
import { refuse } from '../engine/errors.ts';
import { isObject, readInput } from '../engine/input.ts';
import { parseRecordText, readRecord } from '../engine/record.ts';
import { resumeGame } from '../engine/resume.ts';
import { checkGameCount, gameCalled, Reading, type Known } from './reading.ts';
import { playtestOfRecord } from './records.ts';
import { checkedPlaytest, readResults, RESULTS_SIGN } from './results-file.ts';
import { readSheets } from './sheet/index.ts';
import type { Playtest } from './playtest.ts';

const LARGEST_BYTES = 10 * 1024 * 1024;
const HEAD_BYTES = 16_000;

const things = z.record(z.string(), z.unknown()).default({});
const shelvesSchema = z.object({ games: things, playtests: things });

/** The app opens sheets in a worker, and the command in its own thread. */
interface Readers {
  readonly textOf: (bytes: Uint8Array) => string;
  readonly sheetsOf: (bytes: Uint8Array) => Promise<Sheet[]>;
}

/** Reads a record, a backup, a results file or a spreadsheet. What is in it says which. */
export async function readPlaytestFile(
  bytes: Uint8Array,
  { textOf, sheetsOf }: Readers,
  known: Known,
): Promise<Reading> {
  checkBackupSize(bytes.length);
  if (bytes.length > LARGEST_BYTES && !BACKUP_SIGN.test(textOf(bytes.subarray(0, HEAD_BYTES)))) {
    refuse('too-large', 'It is over 10 MB, which only a backup may be.');
  }
  const text = textOf(bytes);
  if (/^\s*\{/.test(text)) {
    if (BACKUP_SIGN.test(text)) return readBackup(text, known);
    if (RESULTS_SIGN.test(text)) return readResults(text, known);
    if (/"(?:revision|opening)"\s*:/.test(text)) return readRecordText(text, known);
  }
  return readSheets(await sheetsOf(bytes), known);
}

function readRecordText(text: string, known: Known): Reading {
  const data = parseRecordText(text);
  readRecord(data);
  const reading = new Reading();
  reading.take({}, () => replayed(data, isObject(data) && data.app, known));
  return reading;
}

function readBackup(text: string, known: Known): Reading {
  const shelves = readInput(shelvesSchema, parseBackupText(text), 'bad-file', 'the backup');
  const [saved, logged] = [Object.values(shelves.games), Object.values(shelves.playtests)];
  checkGameCount(saved.length + logged.length);
  const reading = new Reading();
  let row = 0;
  for (const game of saved) {
    reading.take({ row: ++row }, () => replayed(isObject(game) && game.record, game, known));
  }
  for (const playtest of logged)
    reading.take({ row: ++row }, () => checkedPlaytest(playtest, known));
  return reading;
}

function replayed(input: unknown, notes: unknown, { games }: Known): Playtest {
  const record = readRecord(input);
  const game = gameCalled(games, record.game);
  const playtest = playtestOfRecord(game, record, notes);
  resumeGame(game, record);
  return playtest;
}
