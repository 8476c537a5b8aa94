import * as z from 'zod';
import type { Row } from '../database.ts';
import { fingerprint } from '../../../collection/fingerprint.ts';
import { Shelf } from '../shelf.ts';
import { readStored } from '../stored-format.ts';
import { transactNow } from '../transaction.ts';
import { notSaving } from '../unsaved.ts';
import { pruneOldShelves } from './databases.ts';
import type { OldChange } from './merge.ts';

/** No tab of the old release is still in use after this long without a change. */
const SPARE_AFTER_MS = 30 * 24 * 60 * 60 * 1000;

/** Games show their own past, and photos have none. */
const NEEDS_NO_BASE = ['games', 'photos'];

const schema = z.looseObject({
  format: z.literal(1),
  print: z.string(),
  at: z.number(),
  /** The thing itself, by which to tell what a tab of the old release changes in it next. */
  base: z.unknown().optional(),
});

export function readReceipt(stored: unknown): z.infer<typeof schema> {
  return readStored(schema, stored, 1, 'receipt');
}

/** What each old thing was when it was last copied. */
const receipts = new Shelf('copied', readReceipt);

const receiptIdOf = ({ shelf, id }: Row): string => `${shelf}/${id}`;

/**
 * Copies what is new in the old databases. Things and their receipts go in together or not at all,
 * so a copy that is cut short is simply made again. Call it in turn.
 */
export async function copyOldRows(oldRows: readonly Row[]): Promise<void> {
  const copied = await transactNow((transaction) => receipts.within(transaction).all(), 'r');
  const prints = new Map(oldRows.map((row) => [row, fingerprint(row.thing)]));
  const isCopied = (row: Row, print = prints.get(row)): boolean =>
    copied.get(receiptIdOf(row))?.print === print;

  if (oldRows.every((row) => isCopied(row))) {
    const isIdle = [...copied.values()].every(({ at }) => Date.now() - at > SPARE_AFTER_MS);
    if (!isIdle || notSaving.get()) return;
    return pruneOldShelves((row) => isCopied(row, fingerprint(row.thing)));
  }

  const { mergeOldChanges } = await import('./merge.ts');
  await transactNow(async (transaction) => {
    const shelved = receipts.within(transaction);
    // Another tab may have done it meanwhile.
    const latest = await shelved.all();
    const changes: OldChange[] = [];

    for (const [row, print] of prints) {
      const receipt = latest.get(receiptIdOf(row));
      if (receipt?.print === print) continue;
      const sign = (base: unknown): void =>
        shelved.put(receiptIdOf(row), {
          format: 1,
          print,
          at: Date.now(),
          ...(!NEEDS_NO_BASE.includes(row.shelf) && { base }),
        });
      sign(row.thing);

      const here = await transaction.get(row.shelf, row.id);
      const isUntouched =
        here === undefined ? latest.size === 0 : fingerprint(here) === receipt?.print;
      if (isUntouched) transaction.set(row.shelf, row.id, row.thing);
      else changes.push({ ...row, base: receipt?.base, rebase: sign });
    }
    await mergeOldChanges(transaction, changes, oldRows);
  });
}
