import * as z from 'zod';
import {
  BACKUP_FORMAT,
  checkBackupSize,
  INVENTED_BACKUP_FORMAT,
  parseBackupText,
} from '../../../collection/backup-file.ts';
import { readInput } from '../../../engine/input.ts';
import { unreadable } from '../database.ts';
import { readIfInPlace } from '../file-kinds.ts';
import { textOf } from '../file-text.ts';
import { heroShelf } from '../heroes.ts';
import { houseRulesShelf } from '../house-rules.ts';
import { inventionShelf } from '../inventions.ts';
import { playtestShelf } from '../playtests.ts';
import { historyShelf } from '../rule-histories.ts';
import { runShelf } from '../runs/shelf.ts';
import { savedGames } from '../saved-games.ts';
import { collectionShelf, photoShelf } from '../toys/shelves.ts';
import { transact } from '../transaction.ts';

const SHELVES = {
  collections: collectionShelf,
  photos: photoShelf,
  heroes: heroShelf,
  houseRules: houseRulesShelf,
  games: savedGames,
  inventions: inventionShelf,
  ruleHistories: historyShelf,
  labRuns: runShelf,
  playtests: playtestShelf,
};
/** Release 0.1 had none of these, and a backup names them only if they hold something. */
const LATER_SHELVES = ['inventions', 'ruleHistories', 'labRuns', 'playtests'];

/** Each shelf's things by id, just as it keeps them. They are checked one by one, on restoring. */
export type Backup = Readonly<Record<keyof typeof SHELVES, Readonly<Record<string, unknown>>>>;

const things = z.record(z.string(), z.unknown()).default({});

const backupSchema = z.object({
  format: z.literal([BACKUP_FORMAT, INVENTED_BACKUP_FORMAT]),
  collections: things,
  photos: things,
  heroes: things,
  houseRules: things,
  games: things,
  inventions: things,
  ruleHistories: things,
  labRuns: things,
  playtests: things,
});

/** Throws if storage cannot be read: a file with nothing in it would pass for a backup. */
export async function backupText(): Promise<string> {
  const shelves = await transact(async (transaction) => {
    const found: [string, Map<string, unknown>][] = [];
    // Unchecked, so that what a newer release has stored goes in too.
    for (const [name, shelf] of Object.entries(SHELVES)) {
      found.push([name, await transaction.all(shelf.name)]);
    }
    return found;
  }, 'r');
  // With storage blocked, only what this page holds in memory can be saved.
  const problem = unreadable.get();
  if (problem && shelves.every(([, shelved]) => shelved.size === 0)) throw problem;

  const contents = Object.fromEntries(
    shelves
      .filter(([name, shelved]) => shelved.size > 0 || !LATER_SHELVES.includes(name))
      .map(([name, shelved]) => [name, Object.fromEntries(shelved)]),
  );
  const format = contents.inventions ? INVENTED_BACKUP_FORMAT : BACKUP_FORMAT;
  return JSON.stringify({ homebrawl: 'backup', format, ...contents });
}

export function readBackup(file: Blob): Promise<Backup> {
  return readIfInPlace(file, 'backup', backupIn);
}

async function backupIn(file: Blob): Promise<Backup> {
  checkBackupSize(file.size);
  return readInput(backupSchema, parseBackupText(await textOf(file)), 'bad-file', 'the backup');
}
