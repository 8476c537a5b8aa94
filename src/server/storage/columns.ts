// SQLite lets any column hold anything, and libsql aborts the process on reading text that is not
// UTF-8. So text is fetched as bytes, and numbers only if they are numbers. Damage comes as null.
import { isUtf8 } from 'node:buffer';
import { sql, type RawBuilder } from 'kysely';
import type { Database } from './database.ts';

export type StoredText = string | ArrayBuffer | null;

export function textColumn({ kind }: Database, name: string): RawBuilder<StoredText> {
  return sql.raw(kind === 'sqlite' ? `cast(${name} as blob)` : name);
}

export function numberColumn({ kind }: Database, name: string): RawBuilder<number | null> {
  return sql.raw(kind === 'sqlite' ? `iif(typeof(${name}) = 'integer', ${name}, null)` : name);
}

export function textOf(stored: StoredText): string | null {
  if (stored === null || typeof stored === 'string') return stored;
  return isUtf8(stored) ? Buffer.from(stored).toString() : null;
}
