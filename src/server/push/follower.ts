import { isDeepStrictEqual } from 'node:util';
import type { Socket } from 'socket.io';
import type { Seat } from '../../engine/game.ts';
import type { Presence } from '../../protocol/lobby.ts';
import type { Commands, Pushes, Standing, Watch } from '../../protocol/socket.ts';
import { isStalled, type Backlog } from '../backlog.ts';
import { standingOf } from '../rooms/access.ts';
import type { Room } from '../rooms/room.ts';
import { pushText, updateText } from '../rooms/snapshot-text.ts';
import { hashOf } from '../secrets.ts';
import { Json } from './parser.ts';

type GameNews = 'snapshots' | 'updates';
export type Sent = Omit<Pushes, GameNews> & Record<GameNews, (list: Json) => void>;
/** Nothing that a client says is trusted to have its proper shape. */
export type Heard = Record<keyof Commands, (...args: unknown[]) => void>;
export type RoomSocket = Socket<Heard, Sent>;

/** One socket, and how much of its room it has been told. */
export class Follower {
  readonly socket: RoomSocket;
  /** The room's version when it was last told. */
  version = 0;
  wasPassedOver = false;

  readonly #backlog: Backlog;
  readonly #tokenHashes: readonly string[];
  readonly #takesUpdates: boolean;
  #standing: Standing | null = null;
  #lobbyVersion = -1;
  #seq: number | undefined;
  #notesTold: number | undefined;
  #presence = '';

  constructor(
    socket: RoomSocket,
    { tokens = [], since, updates = false }: Watch,
    backlog: Backlog,
  ) {
    this.#backlog = backlog;
    this.socket = socket;
    this.#tokenHashes = tokens.map(hashOf);
    this.#takesUpdates = updates;
    this.#seq = since;
  }

  /** What this socket adds to its room's presence. */
  get presence(): Presence {
    const seats = this.#standing?.seats;
    return { connected: [...(seats ?? [])], spectators: seats?.length === 0 ? 1 : 0 };
  }

  /** Gives whether its standing has changed. */
  tell(room: Room): boolean {
    if (room.version <= this.version) return false;
    // One who is not reading is sent nothing more, until they are again.
    this.wasPassedOver = isStalled(this.socket.request.socket);
    if (this.wasPassedOver) return false;
    this.version = room.version;

    const before = this.#standing;
    if (room.lobbyVersion !== this.#lobbyVersion) {
      this.#lobbyVersion = room.lobbyVersion;
      this.#tellStanding(room);
      this.socket.emit('lobby', room.lobby());
    }
    this.#tellGame(room);
    return this.#standing !== before;
  }

  tellPresence(presence: Presence): void {
    const text = JSON.stringify(presence);
    if (this.#standing === null || text === this.#presence) return;
    this.#presence = text;
    this.socket.emit('presence', presence);
  }

  /** Tokens are looked up afresh, so a seat that has moved is shown nothing more. */
  #tellStanding(room: Room): void {
    const standing = standingOf(room, this.#tokenHashes);
    if (isDeepStrictEqual(standing, this.#standing)) return;
    if (this.#standing && this.#standing.seats.join() !== standing.seats.join()) {
      this.#seq = undefined;
    }
    this.#standing = standing;
    this.socket.emit('standing', standing);
  }

  #tellGame(room: Room): void {
    const seq = room.referee?.seq;
    const since = seq !== undefined && (this.#seq ?? 0) <= seq ? this.#seq : undefined;
    this.#seq = seq;
    if (seq === undefined) return;

    const seats = this.#standing?.seats ?? [];
    const viewers: readonly (Seat | null)[] = seats.length === 1 ? seats : [...seats, null];
    const told = this.#notesTold;
    this.#notesTold = room.notes.length;

    // An update builds on a view that this very socket has sent.
    if (this.#takesUpdates && told !== undefined && since === seq - 1) {
      const updates = viewers.map((viewer) => updateText(room, viewer));
      if (updates.every((text) => text !== null)) return this.#send('updates', updates);
    }
    const snapshots = viewers.map((viewer) => pushText(room, viewer, since, told));
    this.#send('snapshots', snapshots);
  }

  #send(news: GameNews, texts: readonly string[]): void {
    const list = `[${texts.join()}]`;
    this.#backlog.add(this.socket.request.socket, list.length);
    this.socket.emit(news, new Json(list));
  }
}
