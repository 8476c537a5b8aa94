import * as z from 'zod';
import { Shelf } from './shelf.ts';
import { readStored } from './stored-format.ts';
import type { Transaction } from './transaction.ts';

const MOST_REMEMBERED = 20_000;

const schema = z.looseObject({ format: z.literal(1), ids: z.array(z.string()) });

export function readDeletedIds(stored: unknown): z.infer<typeof schema> {
  return readStored(schema, stored, 1, 'list of deleted things');
}

/**
 * The ids of deleted toys, by their collection's id, and of deleted heroes. They tell a toy that
 * has left the toy box from one that was never in it, as in a friend's game file.
 */
export const deletedIds = new Shelf('departed', readDeletedIds);

export async function noteDeleted(
  transaction: Transaction,
  from: string,
  ids: readonly string[],
): Promise<void> {
  if (ids.length === 0) return;
  const shelf = deletedIds.within(transaction);
  const all = new Set([...((await shelf.get(from))?.ids ?? []), ...ids]);
  shelf.put(from, { format: 1, ids: [...all].slice(-MOST_REMEMBERED) });
}
