import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Game } from '../engine/game.ts';
import type { Seed } from '../engine/random.ts';
import { checkRecordSize, parseRecordText, recordText, type GameRecord } from '../engine/record.ts';
import type { Referee } from '../engine/referee.ts';
import { printable } from '../engine/words.ts';
import { openRecord } from '../games/catalogue.ts';
import { shellLine } from '../lab/command-line.ts';
import { FailedGame } from '../lab/schedule.ts';
import { readText, withFile } from './files.ts';
import { writeSafely } from './writing.ts';

/** Replays a saved game. `seed` is for the play that follows. */
export function openRecordFile(path: string, seed?: Seed): Referee {
  return withFile(path, 'open', () => {
    const text = readText(path, checkRecordSize);
    return openRecord(parseRecordText(text), seed);
  });
}

let failures: { readonly folder: string; count: number } | undefined;

/** Saves a game that met an error, and gives its path. */
export function saveFailure(record: GameRecord): string {
  failures ??= { folder: mkdtempSync(join(tmpdir(), 'homebrawl-errors-')), count: 0 };
  const path = join(failures.folder, `error-${++failures.count}.json`);
  writeSafely(path, recordText(record));
  return path;
}

/** The same, but gives the sentences that say where. */
export function keepFailure(record: GameRecord, { file }: Game, byBot = false): string {
  const kept = `Its record is in ${saveFailure(record)}`;
  if (byBot || !file || failsAgain(record)) return kept;
  const check = printable(shellLine(['homebrawl', 'check', file.path]));
  return `${kept}\nThe error lies beyond its moves, as when a bot looks ahead. To find it: ${check}`;
}

/** If one game ends the run, its error says which it was, and where its record has been saved. */
export async function withRecordKept<V>(game: Game, run: () => Promise<V>): Promise<V> {
  try {
    return await run();
  } catch (error) {
    if (error instanceof FailedGame) {
      const { number, message, record, byBot } = error.failure;
      const kept = record ? ` ${keepFailure(record, game, byBot)}` : '';
      error.message = `${printable(message)}\nThat stopped game ${number}, and the run.${kept}`;
    }
    throw error;
  }
}

function failsAgain(record: GameRecord): boolean {
  try {
    openRecord(record);
    return false;
  } catch {
    return true;
  }
}
