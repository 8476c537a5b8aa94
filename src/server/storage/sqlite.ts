import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Bus, Database, Tables } from './database.ts';
import { faultOf } from './faults.ts';

const FILE_NAME = 'rooms.sqlite';
/** No busy_timeout: SQLite would stop the whole server while it waited. See `whenUnlocked`. */
const SETTINGS = ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on'];

/** A second server on the same file is safe, and learns of changes by its own sweeps. */
const NO_BUS: Bus = { send: () => undefined, listen: () => undefined };

export function openSqlite(folder: string): Database {
  // Games in progress hold everybody's hands.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new SqliteFile(join(folder, FILE_NAME));
  const sql = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  return { kind: 'sqlite', sql, bus: NO_BUS, close: () => sql.destroy() };
}

interface Prepared {
  readonly statement: Libsql.Statement;
  readonly reader: boolean;
}

/**
 * libsql cannot reset a prepared statement that found the database locked, and nothing commits
 * while one is left running. So every write first takes the lock with `exec`, which leaves nothing
 * behind, and a connection that may be unsound all the same is never used again.
 */
class SqliteFile implements SqliteDatabase {
  readonly #path: string;
  #connection: Libsql.Database | null = null;
  #isInTransaction = false;
  readonly #prepared = new LRUCache<string, Prepared>({
    max: 300,
    memoMethod: (text) => {
      const statement = this.#connected().prepare(text);
      return { statement, reader: statement.columns().length > 0 };
    },
  });

  readonly #controls = new Map([
    ['begin', control(() => this.#begin())],
    ['commit', control(() => this.#commit())],
    ['rollback', control(() => this.#rollBack())],
  ]);

  constructor(path: string) {
    this.#path = path;
  }

  prepare(text: string): SqliteStatement {
    return this.#controls.get(text) ?? this.#query(text);
  }

  close(): void {
    try {
      this.#connection?.exec('pragma wal_checkpoint(truncate)');
    } catch {
      // On a full disk, the changes stay safe in the log.
    }
    this.#disconnect();
  }

  #query(text: string): SqliteStatement {
    const { statement, reader } = this.#prepared.memo(text);
    const needsLock = !this.#isInTransaction && !text.startsWith('select');
    const execute = <V>(step: () => V): V =>
      needsLock ? this.#inTransaction(() => this.#guarded(step)) : this.#guarded(step);
    const all = (values: readonly unknown[]): unknown[] =>
      execute(() => statement.all(bindable(values)));
    return {
      reader,
      all,
      run: (values) => execute(() => statement.run(bindable(values))),
      iterate: (values) => all(values).values(),
    };
  }

  #guarded<V>(step: () => V): V {
    try {
      return step();
    } catch (error) {
      if (faultOf(error) === 'locked') this.#disconnect();
      throw error;
    }
  }

  #inTransaction<V>(work: () => V): V {
    this.#begin();
    try {
      const outcome = work();
      this.#commit();
      return outcome;
    } catch (error) {
      this.#rollBack();
      throw error;
    }
  }

  #begin(): void {
    this.#connected().exec('begin immediate');
    this.#isInTransaction = true;
  }

  #commit(): void {
    this.#connected().exec('commit');
    this.#isInTransaction = false;
  }

  /** It never throws, which would hide the failure that called for it. */
  #rollBack(): void {
    this.#isInTransaction = false;
    try {
      // After some failures, such as a full disk, SQLite has already rolled back.
      if (this.#connection?.inTransaction) this.#connection.exec('rollback');
    } catch {
      this.#disconnect();
    }
  }

  #connected(): Libsql.Database {
    if (this.#connection) return this.#connection;
    const connection = new Libsql(this.#path);
    try {
      for (const setting of SETTINGS) connection.exec(`pragma ${setting}`);
    } catch (error) {
      connection.close();
      throw error;
    }
    return (this.#connection = connection);
  }

  #disconnect(): void {
    this.#prepared.clear();
    this.#connection?.close();
    this.#connection = null;
  }
}

function control(act: () => void): SqliteStatement {
  return {
    reader: false,
    all: () => [],
    iterate: () => [].values(),
    run() {
      act();
      return { changes: 0, lastInsertRowid: 0 };
    },
  };
}

/** libsql aborts the whole process on other types, and cuts text short at a NUL. */
function bindable(values: readonly unknown[]): readonly unknown[] {
  const isSafe = (value: unknown): boolean =>
    typeof value === 'string' ? !value.includes('\0') : typeof value === 'number' || value === null;
  if (values.every(isSafe)) return values;
  const message = 'SQLite was given a value that it cannot store.';
  throw new Libsql.SqliteError(message, 'SQLITE_MISMATCH');
}
