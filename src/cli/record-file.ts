import type { Seed } from '../engine/random.ts';
import { checkRecordSize, parseRecordText } from '../engine/record.ts';
import type { Referee } from '../engine/referee.ts';
import { openRecord } from '../games/catalogue.ts';
import { readText, withFile } from './files.ts';

/** Replays a saved game. `seed` is for the play that follows. */
export function openRecordFile(path: string, seed?: Seed): Referee {
  return withFile(path, 'open', () => {
    const text = readText(path, checkRecordSize);
    return openRecord(parseRecordText(text), seed);
  });
}
