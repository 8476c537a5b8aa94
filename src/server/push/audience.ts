import { EventEmitter } from 'node:events';
import type { FastifyBaseLogger } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Seat } from '../../engine/game.ts';
import type { Presence } from '../../protocol/lobby.ts';
import type { Emote } from '../../protocol/play.ts';
import type { Problem } from '../../protocol/problems.ts';
import type { Watch } from '../../protocol/socket.ts';
import type { Backlog } from '../backlog.ts';
import { isOutage, problemOf, SERVER_FAULT } from '../problem.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { forgetTexts } from '../rooms/snapshot-text.ts';
import { isCode, newCode } from '../secrets.ts';
import type { Bus } from '../storage/database.ts';
import type { Store } from '../storage/store.ts';
import { Attendance, sumOf } from './attendance.ts';
import { Follower, type RoomSocket } from './follower.ts';
import { newsSchema, type News } from './news.ts';

const EMOTE_EVERY_MS = 1000;

export function hangUp(socket: RoomSocket, problem: Problem): void {
  socket.emit('closed', problem);
  socket.disconnect(true);
}

/** The sockets on this node, kept up with their rooms whichever node changes them. */
export class Audience extends EventEmitter<{ presence: [code: string, presence: Presence] }> {
  readonly #rooms: Rooms;
  readonly #store: Store;
  readonly #bus: Bus;
  readonly #backlog: Backlog;
  readonly #log: FastifyBaseLogger;

  readonly #node = newCode();
  readonly #followers = new Map<string, Set<Follower>>();
  readonly #attendance = new Attendance();
  readonly #justEmoted = new LRUCache<string, true>({ max: 10_000, ttl: EMOTE_EVERY_MS });

  constructor(rooms: Rooms, store: Store, bus: Bus, backlog: Backlog, log: FastifyBaseLogger) {
    super();
    this.#backlog = backlog;
    this.#rooms = rooms;
    this.#store = store;
    this.#bus = bus;
    this.#log = log;

    rooms.on('advanced', (room) => this.#tell(room));
    rooms.on('committed', ({ code }) => this.#send({ type: 'changed', code }));
    store.on('away', () => this.#tellAllOfOutage()).on('back', () => this.#tellAllOfOutage());
    bus.listen(
      (message) => this.#hear(newsSchema.safeParse(message).data),
      () => {
        this.#send({ type: 'hello' });
        this.reportPresence();
      },
    );
  }

  admit(socket: RoomSocket, watch: Watch): void {
    const code = watch.code.toUpperCase();
    const follower = new Follower(socket, watch, this.#backlog);
    const followers = this.#followers.get(code) ?? new Set();
    this.#followers.set(code, followers.add(follower));

    socket.on('disconnect', () => {
      followers.delete(follower);
      if (followers.size === 0) this.#followers.delete(code);
      if (follower.version > 0) this.#report(code);
    });
    socket.request.socket.on('drain', () => {
      if (follower.wasPassedOver) void this.#refresh(code);
    });
    this.#tellOfOutage(socket);
    void this.#refresh(code);
  }

  presenceIn(code: string): Presence {
    return this.#attendance.of(code);
  }

  emote(code: string, seat: Seat, emote: Emote): void {
    const speaker = `${code} ${seat}`;
    if (this.#justEmoted.has(speaker)) return;
    this.#justEmoted.set(speaker, true);
    this.#share({ type: 'emote', code, seat, emote });
  }

  /** Finds the changes whose news never came. */
  async sweep(): Promise<void> {
    const codes = [...this.#followers.keys()].filter(isCode);
    const versions = await this.#store.versionsOf(codes);
    const isBehind = (code: string): boolean =>
      this.#followersOf(code).some(({ version }) => version < (versions.get(code) ?? Infinity));
    await Promise.all(codes.filter(isBehind).map((code) => this.#refresh(code)));
  }

  reportPresence(): void {
    for (const code of this.#followers.keys()) if (isCode(code)) this.#report(code);
    for (const code of this.#attendance.forgetSilent()) this.#tellPresence(code);
  }

  async #refresh(code: string): Promise<void> {
    try {
      await this.#rooms.read(code, (room) => this.#tell(room));
    } catch (error) {
      // A sweep will try again.
      if (isOutage(error)) return;
      const problem = problemOf(error);
      if (!problem) this.#log.error({ err: error, room: code }, 'A room could not be shown');
      for (const { socket } of this.#followersOf(code)) hangUp(socket, problem ?? SERVER_FAULT);
    }
  }

  #tell(room: Room): void {
    const moved = this.#followersOf(room.code).filter((follower) => follower.tell(room));
    forgetTexts(room);
    if (moved.length > 0) this.#report(room.code);
  }

  #tellAllOfOutage(): void {
    for (const code of this.#followers.keys()) {
      for (const { socket } of this.#followersOf(code)) this.#tellOfOutage(socket);
    }
  }

  #tellOfOutage(socket: RoomSocket): void {
    const { outage } = this.#store;
    if (outage) socket.emit('reconnecting', true, outage);
    else socket.emit('reconnecting', false);
  }

  #tellPresence(code: string): void {
    const presence = this.presenceIn(code);
    for (const follower of this.#followersOf(code)) follower.tellPresence(presence);
  }

  #report(code: string): void {
    const presence = sumOf(this.#followersOf(code).map((follower) => follower.presence));
    this.#share({ type: 'presence', code, node: this.#node, presence });
  }

  #hear(news: News | undefined): void {
    switch (news?.type) {
      case 'changed':
        if (this.#followers.has(news.code)) void this.#refresh(news.code);
        return;
      case 'emote':
        for (const { socket } of this.#followersOf(news.code)) {
          socket.emit('emote', { seat: news.seat, emote: news.emote });
        }
        return;
      case 'presence':
        this.#attendance.note(news.code, news.node, news.presence);
        this.emit('presence', news.code, news.presence);
        return this.#tellPresence(news.code);
      case 'hello':
        return this.reportPresence();
      case undefined:
        return;
    }
  }

  /** With every node, this one included. */
  #share(news: News): void {
    this.#hear(news);
    this.#send(news);
  }

  #send(news: News): void {
    this.#bus.send(news);
  }

  #followersOf(code: string): Follower[] {
    return [...(this.#followers.get(code) ?? [])];
  }
}
