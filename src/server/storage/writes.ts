// The queries that add to the database. Each is all or nothing.
import { randomBytes } from 'node:crypto';
import { sql, type Kysely } from 'kysely';
import { asciiJson } from '../../workers/ascii-json.ts';
import type { Change, Database, Tables } from './database.ts';

/** Any number that no other program on the same database would choose. */
const NEW_ROOMS_LOCK = 7_373_002;

export interface Write {
  readonly change: Change;
  /** Left out when the room's own row needs no change. */
  readonly dueAt?: number | null;
}

export interface FirstWrite extends Write {
  /** How many rooms the database may hold, with this one. */
  readonly mostRooms: number;
}

export type Creation = 'made' | 'code-taken' | 'no-space';

export function createRooms(
  database: Database,
  writes: readonly FirstWrite[],
): Promise<Creation[]> {
  return database.sql.transaction().execute(async (db) => {
    // Or two nodes could each count the same free place. SQLite has one writer as it is.
    if (database.kind === 'postgres') {
      await sql`select pg_advisory_xact_lock(${NEW_ROOMS_LOCK})`.execute(db);
    }
    const { rooms } = await db
      .selectFrom('rooms')
      .select(db.fn.countAll<number>().as('rooms'))
      .executeTakeFirstOrThrow();

    const admitted = writes.filter(({ mostRooms }, ahead) => rooms + ahead < mostRooms);
    const made = await insertRooms(db, admitted);
    return writes.map((write) => {
      if (!admitted.includes(write)) return 'no-space';
      return made.has(write.change.room) ? 'made' : 'code-taken';
    });
  });
}

/** Says of each whether it got in. No two may be for one room. */
export async function appendChanges(
  database: Database,
  writes: readonly Write[],
): Promise<boolean[]> {
  // In one order on every node, so that two batches cannot deadlock.
  const sorted = writes.toSorted((one, other) => (one.change.room < other.change.room ? -1 : 1));
  const isOneStatement = writes.every(({ dueAt }) => dueAt === undefined);
  const written = await (isOneStatement
    ? insertChanges(database.sql, sorted)
    : database.sql.transaction().execute((db) => insertChangesAndDues(db, sorted)));
  return writes.map(({ change }) => written.has(change.room));
}

/** Commits a room of this many bytes together with its deletion, which nobody can ever see. */
export async function tryWriting(database: Database, bytes: number): Promise<void> {
  const room = `trial ${randomBytes(12).toString('hex')}`;
  // Random, since PostgreSQL would compress anything else to nothing.
  const entries = randomBytes(bytes / 2).toString('hex');
  await database.sql.transaction().execute(async (db) => {
    await insertRooms(db, [{ change: { room, version: 1, made_at: Date.now(), entries } }]);
    await db.deleteFrom('rooms').where('code', '=', room).execute();
  });
}

async function insertRooms(db: Kysely<Tables>, writes: readonly Write[]): Promise<Set<string>> {
  if (writes.length === 0) return new Set();
  const rows = await db
    .insertInto('rooms')
    .values(
      writes.map(({ change, dueAt = null }) => {
        return { code: change.room, due_at: dueAt, touched_at: change.made_at };
      }),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returning('code')
    .execute();
  const codes = new Set(rows.map(({ code }) => code));
  const firstChanges = writes.filter(({ change }) => codes.has(change.room));
  return insertChanges(db, firstChanges);
}

/** Gives the rooms whose changes got in. */
async function insertChanges(db: Kysely<Tables>, writes: readonly Write[]): Promise<Set<string>> {
  if (writes.length === 0) return new Set();
  const rows = await db
    .insertInto('room_changes')
    .values(writes.map(({ change }) => ({ ...change, entries: asciiJson(change.entries) })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('room')
    .execute();
  return new Set(rows.map(({ room }) => room));
}

async function insertChangesAndDues(
  db: Kysely<Tables>,
  writes: readonly Write[],
): Promise<Set<string>> {
  const written = await insertChanges(db, writes);
  for (const { change, dueAt } of writes) {
    if (dueAt === undefined || !written.has(change.room)) continue;
    await db
      .updateTable('rooms')
      .set({ due_at: dueAt, touched_at: change.made_at })
      .where('code', '=', change.room)
      .execute();
  }
  return written;
}
