import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkBackupSize } from '../../collection/backup-file.ts';
import { HomebrawlError } from '../../engine/errors.ts';
import { allGames } from '../../games/catalogue.ts';
import { readPlaytestFile } from '../../playtests/files.ts';
import { Ledger } from '../../playtests/ledger.ts';
import type { Playtest } from '../../playtests/playtest.ts';
import type { Problem } from '../../playtests/reading.ts';
import { openPlaytestSheets } from '../../playtests/sheet/open.ts';
import { readBytes, withFile } from '../files.ts';

export interface FileProblem extends Problem {
  readonly file: string;
}

interface Gathered {
  readonly found: readonly Playtest[];
  readonly problems: readonly FileProblem[];
  /** How many games were met again, and counted once. */
  readonly repeats: number;
}

/** A file that cannot be used is one of the problems, unless it is too large or no file can be. */
export async function gatherPlaytests(paths: readonly string[]): Promise<Gathered> {
  const ledger = new Ledger();
  const problems: FileProblem[] = [];
  let [repeats, refused] = [0, 0];
  for (const file of paths) {
    const bytes = withFile(file, 'read', () => readBytes(file, checkBackupSize));
    try {
      const readers = { textOf: legacyHookDecode, sheetsOf: () => openPlaytestSheets(bytes, file) };
      const reading = await readPlaytestFile(bytes, readers, { games: allGames() });
      for (const playtest of reading.playtests) if (ledger.add(playtest) !== 'new') repeats++;
      for (const problem of reading.problems) problems.push({ file, ...problem });
    } catch (error) {
      const isOneOfMany = ++refused < paths.length;
      if (error instanceof HomebrawlError && error.code !== 'too-large' && isOneOfMany) {
        problems.push({ file, message: error.message, counted: false });
        continue;
      }
      withFile(file, 'read', () => {
        throw error;
      });
    }
  }
  return { found: ledger.all(), problems, repeats };
}
