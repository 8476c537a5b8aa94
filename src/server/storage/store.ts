import { EventEmitter } from 'node:events';
import type { Kysely } from 'kysely';
import { decline } from '../problem.ts';
import type { Database, Tables } from './database.ts';

const LARGEST_BATCH = 100;
const CODES_PER_QUERY = 500;
const EXPIRED_PER_QUERY = 20;
const SPANS_KEPT = 200;

export type Change = Tables['room_changes'];

export type Span = Tables['uptime'];

export interface Write {
  readonly change: Change;
  /** Left out when the room's own row needs no change. */
  readonly dueAt?: number | null;
}

interface WaitingWrite extends Write {
  resolve(written: boolean): void;
  reject(error: unknown): void;
}

/** Every query on rooms. Any failure becomes the problem `reconnecting`. */
export class Store extends EventEmitter<{ away: [cause: unknown]; back: [] }> {
  /** When the database last began to answer; null while it is away. */
  upSince: number | null = Date.now();
  readonly #database: Database;
  readonly #waiting: WaitingWrite[] = [];
  #writing = false;

  constructor(database: Database) {
    super();
    this.#database = database;
  }

  async ping(): Promise<void> {
    await this.#ask((db) => db.selectFrom('room_migrations').select('version').execute());
    if (this.upSince !== null) return;
    this.upSince = Date.now();
    this.emit('back');
  }

  countRooms(): Promise<number> {
    return this.#ask(async (db) => {
      const counted = db.selectFrom('rooms').select(db.fn.countAll<number>().as('rooms'));
      return (await counted.executeTakeFirstOrThrow()).rooms;
    });
  }

  /** False if the code is taken. */
  create({ change, dueAt = null }: Write): Promise<boolean> {
    const create = async (db: Kysely<Tables>): Promise<boolean> => {
      const made = await db
        .insertInto('rooms')
        .values({ code: change.room, due_at: dueAt, touched_at: change.made_at })
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
        .execute();
      if (made.length > 0) await db.insertInto('room_changes').values(change).execute();
      return made.length > 0;
    };
    return this.#ask((db) => db.transaction().execute(create));
  }

  /**
   * True once it is committed, and false if the room already has a change of that version. Writes
   * that come together share one commit. A room may have only one waiting.
   */
  append(write: Write): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ ...write, resolve, reject });
      if (!this.#writing) void this.#writeAll();
    });
  }

  changesAfter(code: string, version: number, most: number): Promise<Change[]> {
    return this.#ask((db) =>
      db
        .selectFrom('room_changes')
        .selectAll()
        .where('room', '=', code)
        .where('version', '>', version)
        .orderBy('version')
        .limit(most)
        .execute(),
    );
  }

  /** The latest version of each of these rooms that exists. */
  async versionsOf(codes: readonly string[]): Promise<Map<string, number | null>> {
    const versions = new Map<string, number | null>();
    for (let from = 0; from < codes.length; from += CODES_PER_QUERY) {
      const rows = await this.#ask((db) =>
        db
          .selectFrom('rooms')
          .where('code', 'in', codes.slice(from, from + CODES_PER_QUERY))
          .select((inner) => [
            'code',
            inner
              .selectFrom('room_changes')
              .whereRef('room', '=', 'code')
              .select(({ fn }) => fn.max('version').as('latest'))
              .as('version'),
          ])
          .execute(),
      );
      for (const { code, version } of rows) versions.set(code, version);
    }
    return versions;
  }

  /** Takes rooms that are due, which no other node will then take before `until`. */
  async lease(now: number, until: number, most: number): Promise<string[]> {
    const rows = await this.#ask((db) => {
      const due = db
        .selectFrom('rooms')
        .select('code')
        .where('due_at', '<=', now)
        .orderBy('due_at')
        .limit(most)
        .$if(this.#database.kind === 'postgres', (query) => query.forNoKeyUpdate().skipLocked());
      const leased = db.updateTable('rooms').set({ due_at: until }).where('code', 'in', due);
      return leased.returning('code').execute();
    });
    return rows.map(({ code }) => code);
  }

  /**
   * Stores how long this node has been answering, and gives the latest spans of all nodes. While
   * nothing is due no clock is running, so an idle server writes nothing.
   */
  noteUptime(span: Span): Promise<Span[]> {
    return this.#ask(async (db) => {
      const due = db.selectFrom('rooms').select('code').where('due_at', '>=', 0).limit(1);
      if ((await due.execute()).length === 0) return [];

      await db
        .insertInto('uptime')
        .values(span)
        .onConflict((same) => same.column('began_at').doUpdateSet({ ended_at: span.ended_at }))
        .execute();
      const spans = await db.selectFrom('uptime').selectAll().orderBy('ended_at', 'desc').execute();
      const stale = spans[SPANS_KEPT];
      if (stale) await db.deleteFrom('uptime').where('ended_at', '<=', stale.ended_at).execute();
      return spans;
    });
  }

  /** Deletes a few, so that it never takes long. Gives how many. */
  async deleteUntouchedSince(time: number): Promise<number> {
    const rows = await this.#ask((db) => {
      const idle = db
        .selectFrom('rooms')
        .select('code')
        .where('touched_at', '<', time)
        .limit(EXPIRED_PER_QUERY);
      return db.deleteFrom('rooms').where('code', 'in', idle).returning('code').execute();
    });
    return rows.length;
  }

  async #writeAll(): Promise<void> {
    this.#writing = true;
    while (this.#waiting.length > 0) {
      await new Promise(setImmediate);
      // In one order on every node, so that two batches cannot deadlock.
      const batch = this.#waiting
        .splice(0, LARGEST_BATCH)
        .sort((one, other) => (one.change.room < other.change.room ? -1 : 1));
      const isOneStatement = batch.every(({ dueAt }) => dueAt === undefined);
      try {
        const written = await this.#ask((db) =>
          isOneStatement ? write(db, batch) : db.transaction().execute((tx) => write(tx, batch)),
        );
        for (const waiting of batch) waiting.resolve(written.has(waiting.change.room));
      } catch (error) {
        for (const waiting of batch) waiting.reject(error);
      }
    }
    this.#writing = false;
  }

  async #ask<V>(query: (db: Kysely<Tables>) => Promise<V>): Promise<V> {
    try {
      return await query(this.#database.sql);
    } catch (error) {
      if (this.upSince !== null) {
        this.upSince = null;
        this.emit('away', error);
      }
      return decline('reconnecting', 'The server is reconnecting to its database. Try again soon.');
    }
  }
}

/** Gives the rooms whose changes got in. */
async function write(db: Kysely<Tables>, writes: readonly Write[]): Promise<Set<string>> {
  const rows = await db
    .insertInto('room_changes')
    .values(writes.map(({ change }) => change))
    .onConflict((conflict) => conflict.doNothing())
    .returning('room')
    .execute();
  const written = new Set(rows.map(({ room }) => room));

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
