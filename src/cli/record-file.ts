import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Seed } from '../engine/random.ts';
import { checkRecordSize, parseRecordText, recordText, type GameRecord } from '../engine/record.ts';
import type { Referee } from '../engine/referee.ts';
import { openRecord } from '../games/catalogue.ts';
import { readText, withFile } from './files.ts';
import { writeSafely } from './writing.ts';

/** Replays a saved game. `seed` is for the play that follows. */
export function openRecordFile(path: string, seed?: Seed): Referee {
  return withFile(path, 'open', () => {
    const text = readText(path, checkRecordSize);
    return openRecord(parseRecordText(text), seed);
  });
}

/** Saves a game that met an error, and gives the sentence that says where. */
export function keepFailure(record: GameRecord): string {
  const path = join(mkdtempSync(join(tmpdir(), 'homebrawl-errors-')), 'error.json');
  writeSafely(path, recordText(record));
  return `The game that showed it is in ${path}`;
}
