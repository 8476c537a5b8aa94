import { EventEmitter } from 'node:events';
import { basename } from 'node:path';
import { LRUCache } from 'lru-cache';
import { PlacedFault } from '../../games/from-file.ts';
import type { Limits } from '../limits.ts';
import { decline, hasCode, problemOf } from '../problem.ts';
import { isCode, newCode } from '../secrets.ts';
import type { Store, Write } from '../storage/store.ts';
import type { Opening } from './entries.ts';
import { checkVersion } from './game-version.ts';
import { Room } from './room.ts';
import type { Uptime } from './uptime.ts';

/** How long a node has a due room to itself. The key on changes, not this, keeps rooms right. */
export const LEASE_MS = 3000;

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const MOST_ATTEMPTS = 8;
/** A long game is replayed a page at a time, so that other rooms are not kept waiting. */
const CHANGES_PER_PAGE = 100;

const CACHE_BYTES = 200_000_000;
const CACHE_IDLE_MS = HOUR_MS / 4;
const FINISHED_IDLE_MS = 10_000;

/** A rough guess at the memory that a room takes. */
function bytesOf(room: Room): number {
  return 10_000 + 3 * room.storedSize + 600 * room.version;
}

interface RoomEvents {
  /** This node knows a later version than it did. The room may be read only during the call. */
  advanced: [room: Room];
  /** And it was this node that made it. */
  committed: [room: Room];
  /** The code of a game from a file has failed in this room. */
  gameFault: [fault: PlacedFault, room: Room];
}

/**
 * The rooms as this node knows them. No node owns one: each keeps a copy, and catches up from the
 * stored changes. Work on a room takes turns, so that nobody sees what is not yet committed.
 */
export class Rooms extends EventEmitter<RoomEvents> {
  readonly #store: Store;
  readonly #limits: Limits;
  readonly #uptime: Uptime;
  readonly #queues = new Map<string, Promise<unknown>>();
  readonly #cache = new LRUCache<string, Room>({
    maxSize: CACHE_BYTES,
    sizeCalculation: bytesOf,
  });

  constructor(store: Store, limits: Limits, uptime: Uptime) {
    super();
    this.#store = store;
    this.#limits = limits;
    this.#uptime = uptime;
    // What comes back may be a standby that is behind these copies.
    store.on('back', () => this.#cache.clear());
  }

  /** Gives the new room's code. `prepare` may add to its first change, or refuse it. */
  async create(opening: Opening, prepare: (room: Room) => void): Promise<string> {
    const room = Room.open(newCode(), opening, this.#uptime);
    try {
      prepare(room);
    } catch (error) {
      this.#fail(error, room);
    }
    const write = { change: room.takeChange(), dueAt: dueAtOf(room) };
    const creation = await this.#store.create({ ...write, mostRooms: this.#limits.rooms });
    if (creation === 'no-space') {
      decline('too-many', 'This server has as many rooms as it allows. Try again another day.');
    }
    if (creation === 'code-taken') return this.create(opening, prepare);
    this.#keep(room);
    this.emit('committed', room);
    return room.code;
  }

  /** Looks at the room as it is stored now. */
  read<V>(code: string, look: (room: Room) => V): Promise<V> {
    return this.#inTurn(code, async () => {
      const room = await this.#caughtUp(code);
      return this.#thenKeep(room, look);
    });
  }

  /** Looks at this node's copy, which is enough when any change that follows will be checked. */
  glance<V>(code: string, look: (room: Room) => V): Promise<V> {
    return this.#inTurn(code, async () => {
      const room = this.#cached(code) ?? (await this.#caughtUp(code));
      return this.#thenKeep(room, look);
    });
  }

  /** Gives what `act` gives, once all that it did is committed. It may be called more than once. */
  change<V>(code: string, act: (room: Room) => V): Promise<V> {
    return this.#inTurn(code, async () => {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        // A write proves that the copy was the latest, so most moves need no read.
        const copy = attempt === 0 ? this.#cached(code) : undefined;
        const room = copy ?? (await this.#caughtUp(code));
        const wasDue = dueAtOf(room) !== null;
        let outcome: V;
        try {
          outcome = this.#thenKeep(room, act);
        } catch (error) {
          // The copy may be behind, so a refusal is checked against the database.
          if (copy && problemOf(error)) continue;
          throw error;
        }
        if (room.hasUnsaved ? await this.#commit(room, wasDue) : !copy) return outcome;
      }
      return decline('reconnecting', 'The room is very busy. Try again in a moment.');
    });
  }

  /** The rooms in this node's memory whose clocks are running. */
  timedCodes(): string[] {
    return [...this.#cache.values()].flatMap((room) => (room.isTimed ? [room.code] : []));
  }

  /** Frees the memory of rooms that nobody has used lately. */
  forgetIdle(): void {
    this.#cache.purgeStale();
  }

  /** Deletes a few expired rooms. Gives whether there may be more. */
  async expire(): Promise<boolean> {
    // A room's row is touched only once an hour, and a write may be on its way.
    const longAgo = Date.now() - this.#limits.idleDays * DAY_MS - 2 * HOUR_MS;
    return (await this.#store.deleteUntouchedSince(longAgo)) > 0;
  }

  /** Waits for the work in hand. */
  async finish(): Promise<void> {
    await Promise.all(this.#queues.values());
  }

  async #commit(room: Room, wasDue: boolean): Promise<boolean> {
    const hourBefore = Math.floor(room.changedAt / HOUR_MS);
    const change = room.takeChange();
    const dueAt = dueAtOf(room);
    const isRowRight =
      !wasDue && dueAt === null && Math.floor(change.made_at / HOUR_MS) === hourBefore;
    const write: Write = isRowRight ? { change } : { change, dueAt };

    if (!(await this.#store.append(write))) return false;
    this.#keep(room);
    this.emit('advanced', room);
    this.emit('committed', room);
    return true;
  }

  /** A room that is ahead of the database stays out of the cache until it is committed. */
  #thenKeep<V>(room: Room, act: (room: Room) => V): V {
    try {
      return act(room);
    } catch (error) {
      return this.#fail(error, room);
    } finally {
      if (room.hasUnsaved) this.#cache.delete(room.code);
      else this.#keep(room);
    }
  }

  /** Players are told only where a game's code failed, since its words may hold a secret. */
  #fail(error: unknown, room: Room): never {
    if (!(error instanceof PlacedFault)) throw error;
    this.emit('gameFault', error, room);
    const help = 'The terminal that runs the server says more.';
    return decline('server-fault', `The game has a mistake at ${basename(error.place)}. ${help}`);
  }

  async #caughtUp(code: string): Promise<Room> {
    let room = this.#cache.get(code);
    const known = room?.version;
    for (let more = isCode(code); more;) {
      const page = await this.#store.changesAfter(code, room?.version ?? 0, CHANGES_PER_PAGE);
      // If one of them fails midway, the copy is spoilt.
      if (page.length > 0) this.#cache.delete(code);
      try {
        for (const change of page) (room ??= Room.fromFirst(change, this.#uptime)).follow(change);
      } catch (error) {
        if (hasCode(error, 'game-changed')) throw error;
        this.#store.damaged(code, error);
      }
      more = page.length === CHANGES_PER_PAGE;
      if (more) {
        room?.referee?.shedStates();
        await new Promise(setImmediate);
      }
    }

    if (!room || this.#hasExpired(room)) {
      decline('no-room', 'There is no such room. Check the link, or ask for a new one.');
    }
    checkVersion(room.opening);
    if (room.version !== known) this.emit('advanced', room);
    return room;
  }

  #cached(code: string): Room | undefined {
    const room = this.#cache.get(code);
    if (!room || this.#hasExpired(room)) return undefined;
    checkVersion(room.opening);
    return room;
  }

  #hasExpired(room: Room): boolean {
    return Date.now() - room.changedAt > this.#limits.idleDays * DAY_MS;
  }

  #keep(room: Room): void {
    room.referee?.shedStates();
    const ttl = room.status === 'over' ? FINISHED_IDLE_MS : CACHE_IDLE_MS;
    this.#cache.set(room.code, room, { ttl });
  }

  #inTurn<V>(code: string, work: () => Promise<V>): Promise<V> {
    const done = this.#queues.get(code)?.then(work) ?? work();
    const leave = (): void => {
      if (this.#queues.get(code) === last) this.#queues.delete(code);
    };
    const last = done.then(leave, leave);
    this.#queues.set(code, last);
    return done;
  }
}

/** The node that stores a bot's turn holds the first lease on it. */
function dueAtOf(room: Room): number | null {
  if (room.botToMove) return Date.now() + LEASE_MS;
  return room.isTimed ? room.clock.dueAt : null;
}
