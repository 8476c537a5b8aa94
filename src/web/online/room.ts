import { io, type Socket } from 'socket.io-client';
import type { Seat } from '../../engine/game.ts';
import type { Lobby, Presence } from '../../protocol/lobby.ts';
import type { Emote, MoveRequest, Snapshot } from '../../protocol/play.ts';
import type { Problem } from '../../protocol/problems.ts';
import type { BodyOf, ReplyOf, RouteName } from '../../protocol/routes.ts';
import {
  SOCKET_PATH,
  type Commands,
  type Pushes,
  type Standing,
  type Watch,
} from '../../protocol/socket.ts';
import { applyUpdates } from '../../protocol/updates.ts';
import { serverUrl } from '../parts/room-server.ts';
import { Signal } from '../storage/signal.ts';
import { changeTicket, findTicket, tickets, tokensOf } from '../storage/tickets.ts';
import { call, isRefusal } from './api.ts';
import { LobbyEdits } from './lobby-edits.ts';
import { OnlineSession, type RoomConnection } from './online-session.ts';
import { inheritTokens } from './rematch.ts';

const PATIENCE_FOR_A_MOVE = 120_000;
const PATIENCE_WITH_THE_SOCKET = 2000;
const LONGEST_PAUSE_BETWEEN_TRIES = 2000;

export interface RoomState {
  readonly lobby?: Lobby;
  readonly standing: Standing;
  readonly presence: Presence;
  /** Once play has started. */
  readonly session?: OnlineSession;
  /** The server, or its database, cannot be reached just now. */
  readonly away: boolean;
  /** What the server says is wrong with its database, while it is away. */
  readonly outage?: string;
  /** Why there will be no more news. */
  readonly closed?: string;
}

/** This page's tie to one room. It follows the room, and sends commands with the right token. */
export class Room implements RoomConnection {
  readonly code: string;
  readonly edits = new LobbyEdits();
  readonly emote = new Signal<{ readonly seat: Seat; readonly emote: Emote } | null>(null);
  readonly state = new Signal<RoomState>({
    standing: { seats: [], host: false },
    presence: { connected: [], spectators: 0 },
    away: false,
  });

  readonly #socket: Socket<Pushes, Commands>;
  /** The latest, on which updates build. */
  #snapshots: readonly Snapshot[] = [];
  #following = false;
  /** The tokens that the socket was opened with; null while it is being opened. */
  #watchedWith: string | null = null;

  constructor(code: string) {
    this.code = code;
    this.#socket = io({
      path: serverUrl(SOCKET_PATH).pathname,
      transports: ['websocket'],
      autoConnect: false,
      forceNew: true,
      reconnectionDelayMax: LONGEST_PAUSE_BETWEEN_TRIES,
      auth: (send) => void this.#watch().then(send),
    });
    this.#listen();
    this.edits.subscribe(() => this.#note({}));
  }

  /** Follows the room, until the function that it gives is called. */
  follow(): () => void {
    // A phone that has slept may hold a socket that died long ago.
    const wake = (): void => {
      if (!document.hidden) this.reconnect();
    };
    document.addEventListener('visibilitychange', wake);
    // Another tab may sit down, or claim a seat.
    const unwatch = tickets.watch(this.code, () => void this.followTicket().catch(() => undefined));
    this.#following = true;
    this.#socket.connect();
    return () => {
      document.removeEventListener('visibilitychange', wake);
      unwatch();
      this.#following = false;
      this.#socket.disconnect();
    };
  }

  reconnect(): void {
    this.#watchedWith = null;
    if (this.#following) this.#socket.disconnect().connect();
  }

  /** Connects again if the ticket's tokens have changed. */
  async followTicket(): Promise<void> {
    const tokens = tokensOf(await findTicket(this.code)).join();
    if (this.#watchedWith !== null && tokens !== this.#watchedWith) this.reconnect();
  }

  /** Sends a command about a seat: with its own token if this device holds it, or else the host's. */
  async command<Name extends RouteName>(
    name: Name,
    seat: Seat | null,
    body?: BodyOf<Name>,
    patience?: number,
  ): Promise<ReplyOf<Name>> {
    const { tokens, hostToken } = await findTicket(this.code);
    const isOwn = seat !== null && this.state.get().standing.seats.includes(seat);
    const token = isOwn && name !== 'handOver' ? tokens[seat] : hostToken;
    return call(name, { code: this.code, seat: seat ?? undefined, token, body, patience });
  }

  /** A move is safe to repeat, so whatever goes wrong on the socket, HTTP has the last word. */
  async send(seat: Seat, request: MoveRequest): Promise<void> {
    if (await this.#sendOnSocket(seat, request)) return;
    await this.command('move', seat, request, PATIENCE_FOR_A_MOVE);
  }

  async #sendOnSocket(seat: Seat, request: MoveRequest): Promise<boolean> {
    const token = (await findTicket(this.code)).tokens[seat];
    if (token === undefined || !this.#socket.connected) return false;
    const socket = this.#socket.timeout(PATIENCE_WITH_THE_SOCKET);
    return socket.emitWithAck('move', { ...request, token }).then(
      (problem) => problem === null,
      () => false,
    );
  }

  async #watch(): Promise<Watch> {
    const { standing, session } = this.state.get();
    this.#watchedWith = null;
    if (standing.seats.length === 0) await this.#inheritTokens();
    const tokens = tokensOf(await findTicket(this.code));
    this.#watchedWith = tokens.join();
    return { code: this.code, tokens, since: session?.progress.get().seq, updates: true };
  }

  async #inheritTokens(): Promise<void> {
    try {
      await inheritTokens(this.code);
    } catch (error) {
      if (!isRefusal(error)) setTimeout(() => this.reconnect(), LONGEST_PAUSE_BETWEEN_TRIES);
    }
  }

  #listen(): void {
    this.#socket
      .on('reconnecting', (away, cause) => this.#note({ away, outage: cause?.message }))
      .on('connect_error', () => this.#lostTouch())
      .on('disconnect', (reason) => reason === 'io client disconnect' || this.#lostTouch())
      .on('standing', (standing) => this.#takeStanding(standing))
      .on('lobby', (lobby) => this.#takeLobby(lobby))
      .on('snapshots', (snapshots) => this.#takeSnapshots(snapshots))
      .on('updates', (updates) => this.#takeSnapshots(applyUpdates(this.#snapshots, updates)))
      .on('presence', (presence) => this.#note({ presence }))
      .on('emote', (emote) => this.emote.set(emote))
      .on('closed', (problem) => this.#close(problem));
  }

  #lostTouch(): void {
    if (this.state.get().closed !== undefined) return;
    this.#note({ away: true, outage: undefined });
    // Socket.IO tries again by itself, unless it was the server that hung up.
    if (!this.#socket.active) setTimeout(() => this.reconnect(), LONGEST_PAUSE_BETWEEN_TRIES);
  }

  #takeStanding(standing: Standing): void {
    const { session } = this.state.get();
    if (!session || session.ownSeats.join() === standing.seats.join()) {
      return this.#note({ standing });
    }
    // Other eyes need whole snapshots, which a fresh connection brings.
    this.#note({ standing, session: undefined });
    this.reconnect();
  }

  #takeLobby(lobby: Lobby): void {
    this.#note({ lobby });
    const { seats, host } = this.state.get().standing;
    if (seats.length === 0 && !host) return;
    const seen = {
      game: lobby.game,
      over: lobby.status === 'over',
      names: lobby.seats.map(({ name }) => name),
      unlisted: false,
    };
    void changeTicket(this.code, () => seen);
  }

  #takeSnapshots(snapshots: readonly Snapshot[]): void {
    this.#snapshots = snapshots;
    const { lobby, session } = this.state.get();
    if (!lobby) return;
    if (session) session.take(lobby, snapshots);
    else if (snapshots.every(({ steps }) => !steps)) {
      this.#note({ session: new OnlineSession(lobby, snapshots, this) });
    }
  }

  #close({ code, message }: Problem): void {
    this.#note({ closed: message });
    this.#following = false;
    if (code === 'no-room') void tickets.remove(this.code);
  }

  #note(news: Partial<RoomState>): void {
    this.state.set({ ...this.state.get(), ...news });
  }
}
