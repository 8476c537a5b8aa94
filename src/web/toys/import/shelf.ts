import * as z from 'zod';
import type { Column, Mapping } from '../../../collection/import/columns.ts';
import { FIELDS } from '../../../collection/import/headings.ts';
import { Shelf } from '../../storage/shelf.ts';
import { readStored } from '../../storage/stored-format.ts';
import { headingsKey, type RememberedColumns } from './remembered.ts';

const rememberedSchema = z.object({
  format: z.literal(1),
  headings: z.array(z.string()),
  mapping: z.partialRecord(z.enum(FIELDS), z.int().min(1).nullable()),
});

export function readRememberedColumns(stored: unknown): RememberedColumns {
  return readStored(rememberedSchema, stored, 1, 'choice of columns');
}

/** Kept by `headingsKey`. */
export const columnsShelf = new Shelf('columns', readRememberedColumns);

/** An empty mapping forgets. With no headings, there is nothing to know the file by. */
export async function rememberColumns(columns: readonly Column[], mapping: Mapping): Promise<void> {
  const headings = columns.map(({ heading }) => heading);
  if (!headings.some(Boolean)) return;
  await columnsShelf.update(headingsKey(headings), () =>
    Object.keys(mapping).length === 0
      ? undefined
      : readRememberedColumns({ format: 1, headings, mapping }),
  );
}
