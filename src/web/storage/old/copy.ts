import * as z from 'zod';
import type { Row } from '../database.ts';
import { fingerprint } from '../fingerprint.ts';
import { Shelf } from '../shelf.ts';
import { readStored } from '../stored-format.ts';
import { transactNow } from '../transaction.ts';

const schema = z.looseObject({ format: z.literal(1), print: z.string(), at: z.number() });

/** What each old thing was when it was last copied, by its shelf and id. */
const receipts = new Shelf('copied', (stored) => readStored(schema, stored, 1, 'receipt'));

/** Copies what is new in the old databases. Things and their receipts go in together or not at all. */
export function copyOldRows(oldRows: readonly Row[]): Promise<void> {
  const printed = oldRows.map((row) => ({ ...row, print: fingerprint(row.thing) }));
  return transactNow(async (transaction) => {
    const copied = await receipts.within(transaction).all();
    for (const { shelf, id, thing, print } of printed) {
      const receipt = copied.get(`${shelf}/${id}`);
      if (receipt?.print === print) continue;
      const here = await transaction.get(shelf, id);
      if (here !== undefined && fingerprint(here) !== receipt?.print) continue;
      transaction.set(shelf, id, thing);
      receipts.within(transaction).put(`${shelf}/${id}`, { format: 1, print, at: Date.now() });
    }
  });
}
