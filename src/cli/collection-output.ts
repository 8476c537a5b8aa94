import { existsSync, statSync } from 'node:fs';
import { collectionText } from '../collection/collection-file.ts';
import { collectionCsv } from '../collection/csv.ts';
import { checkFileSize } from '../collection/limits.ts';
import { matchByName } from '../collection/matching.ts';
import { mergeToys, type NewToy, type Source } from '../collection/merge.ts';
import { lacksStats } from '../collection/roll.ts';
import { hasPowers, type Toy } from '../collection/toy.ts';
import { must, refuse } from '../engine/errors.ts';
import { count, printable, quote } from '../engine/words.ts';
import { withLock } from './file-lock.ts';
import { readBytes, withFile } from './files.ts';
import { readToyFile } from './toy-file.ts';
import { isDevice, writeSafely } from './writing.ts';

export interface Arrivals {
  readonly toys: readonly NewToy[];
  /** The same toys before --roll: importing again must not roll a toy again. */
  readonly unrolled: readonly NewToy[];
  readonly source: Source;
}

/** Adds toys to a collection's file, and says what changed. */
export async function addToCollection(path: string, arrivals: Arrivals): Promise<string> {
  if (/\.(?:xlsx?|tsv|ya?ml)$/i.test(path)) {
    refuse('bad-argument', `--out writes .json or .csv, not ${quote(path)}.`);
  }
  const add = (): Promise<string> => mergeInto(path, arrivals);
  return isDevice(path) ? add() : withLock(path, add);
}

async function mergeInto(path: string, { toys, unrolled, source }: Arrivals): Promise<string> {
  const textOf = /\.csv$/i.test(path) ? collectionCsv : collectionText;
  const before = await savedIn(path, textOf);
  const arrivals = matchByName(before, unrolled).map((place, index) => {
    const kept = place === undefined ? undefined : before[place];
    return must((kept && !lacksStats(kept) ? unrolled : toys)[index]);
  });
  const merged = mergeToys(before, arrivals, source);
  const text = textOf(merged.toys);
  withFile(path, 'write', () => checkFileSize(Buffer.byteLength(text)));
  writeSafely(path, text);
  const changes = `${merged.added} added, ${merged.updated} updated, ${merged.unchanged} unchanged`;
  const lost = textOf === collectionCsv ? merged.toys.filter(hasPowers).length : 0;
  const warning = ` CSV cannot hold powers, so those of ${count(lost, 'toy')} are not in it. Use .json to keep them.`;
  return `${printable(path)} now holds ${count(merged.toys.length, 'toy')}: ${changes}.${lost > 0 ? warning : ''}`;
}

/** Only a file that we could write again whole is written over, so that nothing in it is lost. */
async function savedIn(
  path: string,
  textOf: (toys: readonly Toy[]) => string,
): Promise<readonly Toy[]> {
  if (!existsSync(path) || statSync(path).size === 0) return [];
  const text = withFile(path, 'write', () => readBytes(path, checkFileSize)).toString();
  if (text === textOf([])) return [];
  const help = 'It has been left alone: choose another name for --out.';
  const file = await readToyFile(path, { advice: () => help });
  const isOurs = textOf === collectionCsv || /"homebrawl"\s*:\s*"collection"/.test(text);
  const isWhole = file.columns.every(({ field }) => field && field !== 'owned');
  const skipsSome = (file.headerRow ?? 1) > 1 || Boolean(file.sheet.notes?.length);
  if (!isOurs || !isWhole || file.problems.length > 0 || skipsSome) {
    refuse('bad-file', `${printable(path)} holds things that a collection would lose. ${help}`);
  }
  return mergeToys([], file.toys).toys;
}
