import { openTables } from '../../collection/import/index.ts';
import type { Sheet } from '../../collection/import/sheet.ts';
import { HomebrawlError, refuse } from '../../engine/errors.ts';
import { tableOf } from './columns.ts';

/** Opens a file with the importer's readers, whose refusals speak of toys. */
export async function openPlaytestSheets(bytes: Uint8Array, name: string): Promise<Sheet[]> {
  try {
    return await openTables(bytes, name, (sheet) => tableOf(sheet).places.size);
  } catch (error) {
    if (!(error instanceof HomebrawlError)) throw error;
    const message = error.message.replaceAll('toys', 'games').replace('a collection', 'one file');
    return refuse(error.code, message);
  }
}
