import { EventEmitter } from 'node:events';
import type { CompiledQuery, Kysely } from 'kysely';
import { decline } from '../problem.ts';
import { Batcher } from './batcher.ts';
import { numberColumn, textColumn, textOf, type StoredText } from './columns.ts';
import type { Change, Database, Tables } from './database.ts';
import { faultOf, OUTAGES, whenUnlocked, type Outage } from './faults.ts';
import { appendChanges, createRooms, tryWriting } from './writes.ts';
import type { Creation, FirstWrite, Write } from './writes.ts';

export type { Change, Write };
export type Span = Tables['uptime'];

const CODES_PER_QUERY = 500;
const EXPIRED_PER_QUERY = 20;
const SPANS_KEPT = 200;
/** No clock is this long, so a later due time is damage. SQLite puts all text after it too. */
const FURTHEST_DUE_MS = 30 * 86_400_000;

/** For this long, a commit vouches for the database. */
const VOUCHED_MS = 1000;
/** The end of an outage takes more than a move needs, so that a nearly full disk stays full. */
const RECOVERY_BYTES = 65_536;

const DAMAGED =
  "This room cannot be opened: what the server stored of it is damaged, or is a newer Homebrawl's.";

interface StoreEvents {
  /** An outage has begun, or has another cause than it had. */
  away: [outage: Outage, cause: unknown];
  back: [];
  /** Once for each room. */
  damaged: [code: string, cause: unknown];
}

/** Every query on rooms. A failure is an outage, or else the fault of the one room concerned. */
export class Store extends EventEmitter<StoreEvents> {
  /** When the database last began to work; null during an outage. */
  upSince: number | null = Date.now();
  outage: Outage | null = null;

  readonly #database: Database;
  readonly #creations: Batcher<FirstWrite, Creation>;
  readonly #appends: Batcher<Write, boolean>;
  readonly #changesQuery: CompiledQuery<StoredChange>;
  readonly #damaged = new Set<string>();
  #committedAt = -Infinity;
  #check: Promise<void> | null = null;

  constructor(database: Database) {
    super();
    this.#database = database;
    this.#changesQuery = changesQuery(database);
    this.#creations = new Batcher((all) => this.#commit(createRooms, all), isInData);
    this.#appends = new Batcher((all) => this.#commit(appendChanges, all), isInData);
  }

  /** Fails unless a move could be saved. Only this ends an outage. Callers share one check. */
  ping(): Promise<void> {
    return (this.#check ??= this.#checkNow().finally(() => (this.#check = null)));
  }

  create(write: FirstWrite): Promise<Creation> {
    return this.#creations.add(write);
  }

  /**
   * True once it is committed, and false if the room already has a change of that version. A room
   * may have only one waiting.
   */
  append(write: Write): Promise<boolean> {
    return this.#inRoom(write.change.room, this.#appends.add(write));
  }

  async changesAfter(room: string, known: number, most: number): Promise<Change[]> {
    const query = { ...this.#changesQuery, parameters: [room, known, most] };
    const { rows } = await this.#inRoom(
      room,
      this.#ask((db) => db.executeQuery<StoredChange>(query)),
    );
    return rows.map(({ number, time, text }, index) => {
      const version = known + 1 + index;
      const entries = textOf(text);
      if (number === version && time !== null && entries !== null) {
        return { room, version, made_at: time, entries };
      }
      return this.damaged(room, `Change ${version} is missing or unreadable.`);
    });
  }

  /** Refuses a room whose stored changes make no sense. */
  damaged(code: string, cause: unknown): never {
    if (!this.#damaged.has(code)) this.emit('damaged', code, cause);
    this.#damaged.add(code);
    return decline('server-fault', DAMAGED);
  }

  /** The latest version of each of these rooms, where it can be read. */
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
              .select(numberColumn(this.#database, 'version').as('latest'))
              .orderBy('version', 'desc')
              .limit(1)
              .as('version'),
          ])
          .execute(),
      ).catch(noneIfDamaged);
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
        .where((is) => is('due_at', '<=', now).or('due_at', '>', now + FURTHEST_DUE_MS))
        .orderBy('due_at')
        .limit(most)
        .$if(this.#database.kind === 'postgres', (query) => query.forNoKeyUpdate().skipLocked());
      const leased = db.updateTable('rooms').set({ due_at: until }).where('code', 'in', due);
      return leased.returning(textColumn(this.#database, 'code').as('text')).execute();
    });
    return rows.flatMap(({ text }) => textOf(text) ?? []);
  }

  /**
   * Stores how long this node has been answering, and gives the latest spans of all nodes. While
   * nothing is due no clock is running, so an idle server writes nothing.
   */
  async noteUptime(span: Span): Promise<Span[]> {
    // This small write might get through while moves do not.
    if (this.outage) decline(this.outage.code, this.outage.message);
    return this.#ask(async (db) => {
      const due = db.selectFrom('rooms').select((row) => row.lit(1).as('one'));
      if (!(await due.where('due_at', '>=', 0).limit(1).executeTakeFirst())) return [];

      await db
        .insertInto('uptime')
        .values(span)
        .onConflict((same) => same.column('began_at').doUpdateSet({ ended_at: span.ended_at }))
        .execute();
      const rows = await db
        .selectFrom('uptime')
        .select([
          numberColumn(this.#database, 'began_at').as('began'),
          numberColumn(this.#database, 'ended_at').as('ended'),
        ])
        .orderBy('ended_at', 'desc')
        .execute();
      const spans = rows.flatMap(({ began, ended }) =>
        began === null || ended === null ? [] : { began_at: began, ended_at: ended },
      );
      const stale = spans[SPANS_KEPT];
      if (stale) await db.deleteFrom('uptime').where('ended_at', '<=', stale.ended_at).execute();
      return spans;
    }).catch(noneIfDamaged);
  }

  /** Deletes a few, so that it never takes long. Gives how many. */
  async deleteUntouchedSince(time: number): Promise<number> {
    const { numDeletedRows } = await this.#ask((db) => {
      const idle = db
        .selectFrom('rooms')
        .select('code')
        .where('touched_at', '<', time)
        // One damaged number must not be enough to delete a game.
        .where((room) => {
          const changes = room.selectFrom('room_changes').whereRef('room', '=', 'code');
          return room.not(room.exists(changes.select('room').where('made_at', '>=', time)));
        })
        .limit(EXPIRED_PER_QUERY);
      return db.deleteFrom('rooms').where('code', 'in', idle).executeTakeFirstOrThrow();
    });
    return Number(numDeletedRows);
  }

  async #checkNow(): Promise<void> {
    if (this.outage) {
      await this.#commit(tryWriting, RECOVERY_BYTES);
      this.outage = null;
      this.upSince = Date.now();
      this.emit('back');
    } else if (performance.now() - this.#committedAt < VOUCHED_MS) {
      await this.#ask((db) => db.selectFrom('room_migrations').select('version').execute());
    } else {
      await this.#commit(tryWriting, 0);
    }
  }

  async #commit<Input, V>(
    write: (database: Database, input: Input) => Promise<V>,
    input: Input,
  ): Promise<V> {
    const outcome = await this.#ask(() => write(this.#database, input));
    this.#committedAt = performance.now();
    return outcome;
  }

  #inRoom<V>(code: string, work: Promise<V>): Promise<V> {
    return work.catch((error: unknown) =>
      isInData(error) ? this.damaged(code, error) : Promise.reject(error),
    );
  }

  async #ask<V>(query: (db: Kysely<Tables>) => Promise<V>): Promise<V> {
    try {
      return await whenUnlocked(() => query(this.#database.sql));
    } catch (error) {
      const fault = faultOf(error);
      // Only the message: a driver's error may quote the row that it could not write.
      if (fault === 'data') throw new DataFault(String(error));

      const outage = OUTAGES[fault];
      if (outage !== this.outage) {
        this.outage = outage;
        this.upSince = null;
        this.emit('away', outage, error);
      }
      return decline(outage.code, outage.message);
    }
  }
}

interface StoredChange {
  readonly number: number | null;
  readonly time: number | null;
  readonly text: StoredText;
}

/** Every look at a room asks it, so it is built once. It takes the room, a version and a limit. */
function changesQuery(database: Database): CompiledQuery<StoredChange> {
  return database.sql
    .selectFrom('room_changes')
    .select([
      numberColumn(database, 'version').as('number'),
      numberColumn(database, 'made_at').as('time'),
      textColumn(database, 'entries').as('text'),
    ])
    .where('room', '=', '')
    .where('version', '>', 0)
    .orderBy('version')
    .limit(0)
    .compile();
}

class DataFault extends Error {}

function isInData(error: unknown): boolean {
  return error instanceof DataFault;
}

function noneIfDamaged(error: unknown): never[] {
  if (isInData(error)) return [];
  throw error;
}
