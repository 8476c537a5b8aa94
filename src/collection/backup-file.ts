import { refuse } from '../engine/errors.ts';
import { isObject } from '../engine/input.ts';
import { measureJson } from '../engine/nesting.ts';
import { checkFormat } from './collection-file.ts';

export const BACKUP_FORMAT = 1;
/** For a backup with inventions, which a release that reads only format 1 would leave out. */
export const INVENTED_BACKUP_FORMAT = 2;
export const BACKUP_SIGN = /"homebrawl"\s*:\s*"backup"/;

const LARGEST_BACKUP_BYTES = 300 * 1024 * 1024;
/** Any backup may have this many. A larger one is never packed tighter than the next figure. */
const FREE_VALUES = 1_000_000;
const LEAST_LETTERS_A_VALUE = 5;

/** Call it with a file's size before reading the file. */
export function checkBackupSize(bytes: number): void {
  if (bytes <= LARGEST_BACKUP_BYTES) return;
  refuse('too-large', 'This file is over 300 MB, which is too large for a backup.');
}

/** Its shelves have not been checked. */
export function parseBackupText(text: string): Readonly<Record<string, unknown>> {
  const data = parse(text);
  if (!isObject(data) || data.homebrawl !== 'backup') {
    refuse('bad-file', 'This is not a Homebrawl backup. For a list of toys, use Import.');
  }
  checkFormat(data, INVENTED_BACKUP_FORMAT, 'backup');
  return data;
}

function parse(text: string): unknown {
  if (!/^\s*\{/.test(text)) return undefined;
  if (measureJson(text) > Math.max(FREE_VALUES, text.length / LEAST_LETTERS_A_VALUE)) {
    refuse('too-large', 'This file has over a million values, packed tighter than in any backup.');
  }
  try {
    return JSON.parse(text);
  } catch {
    const isOurs = BACKUP_SIGN.test(text.slice(0, 200));
    return isOurs ? refuse('bad-file', 'This backup is damaged or cut off.') : undefined;
  }
}
