import { HomebrawlError, refuse } from '../../engine/errors.ts';
import { printable } from '../../engine/words.ts';
import type { Database } from './database.ts';
import { whenUnlocked } from './faults.ts';
import { migrate } from './migrations.ts';

/** A folder for SQLite, or the URL of a PostgreSQL database. */
export type Storage = { readonly folder: string } | { readonly url: string };

/** Opens it and brings it up to date, or says plainly why it cannot. */
export async function openDatabase(storage: Storage): Promise<Database> {
  let database: Database | undefined;
  try {
    database =
      'url' in storage
        ? (await import('./postgres.ts')).openPostgres(storage.url)
        : (await import('./sqlite.ts')).openSqlite(storage.folder);
    const opened = database;
    await whenUnlocked(() => migrate(opened));
    return opened;
  } catch (error) {
    await database?.close().catch(() => undefined);
    if (error instanceof HomebrawlError || !(error instanceof Error)) throw error;
    // The URL may hold a password, so it is not repeated.
    const place = 'url' in storage ? 'the PostgreSQL database' : storage.folder;
    const cause = error instanceof AggregateError ? String(error.errors[0]) : error.message;
    return refuse('bad-file', printable(`Cannot keep rooms in ${place}: ${cause}.`));
  }
}
