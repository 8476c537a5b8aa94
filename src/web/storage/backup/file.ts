import * as z from 'zod';
import { checkFormat } from '../../../collection/collection-file.ts';
import { refuse } from '../../../engine/errors.ts';
import { isObject, readInput } from '../../../engine/input.ts';
import { measureJson } from '../../../engine/nesting.ts';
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

const BACKUP_FORMAT = 1;
/** For a backup with inventions, which a release that reads only format 1 would leave out. */
const INVENTED_FORMAT = 2;
const LARGEST_BACKUP_BYTES = 300 * 1024 * 1024;
/** Any backup may have this many. A larger one is never packed tighter than the next figure. */
const FREE_VALUES = 1_000_000;
const LEAST_LETTERS_A_VALUE = 5;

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
  format: z.literal([BACKUP_FORMAT, INVENTED_FORMAT]),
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
  const format = contents.inventions ? INVENTED_FORMAT : BACKUP_FORMAT;
  return JSON.stringify({ homebrawl: 'backup', format, ...contents });
}

export function readBackup(file: Blob): Promise<Backup> {
  return readIfInPlace(file, 'backup', backupIn);
}

async function backupIn(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_BACKUP_BYTES) {
    refuse('too-large', 'This file is over 300 MB, which is too large for a backup.');
  }
  const data = parse(await textOf(file));
  if (!isObject(data) || data.homebrawl !== 'backup') {
    refuse('bad-file', 'This is not a Homebrawl backup. For a list of toys, use Import.');
  }
  checkFormat(data, INVENTED_FORMAT, 'backup');
  return readInput(backupSchema, data, 'bad-file', 'the backup');
}

function parse(text: string): unknown {
  if (!/^\s*\{/.test(text)) return undefined;
  if (measureJson(text) > Math.max(FREE_VALUES, text.length / LEAST_LETTERS_A_VALUE)) {
    refuse('too-large', 'This file has over a million values, packed tighter than in any backup.');
  }
  try {
    return JSON.parse(text);
  } catch {
    const isOurs = /"homebrawl"\s*:\s*"backup"/.test(text.slice(0, 200));
    return isOurs ? refuse('bad-file', 'This backup is damaged or cut off.') : undefined;
  }
}
