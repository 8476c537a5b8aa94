import type { FastifyBaseLogger } from 'fastify';
import { refusalOf } from '../../engine/moves.ts';
import { createRandom } from '../../engine/random.ts';
import type { BotLevel } from '../../engine/seats.ts';
import { sourceOf } from '../../game-files/source.ts';
import type { BotPool } from '../../workers/bot-pool.ts';
import type { BotRequest } from '../../workers/bot-thread.ts';
import { RoomProblem } from '../problem.ts';
import type { Store } from '../storage/store.ts';
import { BotQueue, type Waiter } from './bot-queue.ts';
import { attendToClock } from './clocks.ts';
import type { Room } from './room.ts';
import { LEASE_MS, type Rooms } from './rooms.ts';
import type { Uptime } from './uptime.ts';

const LEASED_PER_SWEEP = 200;

interface Thought {
  readonly seq: number;
  readonly level: BotLevel;
  /** Null if the bot failed. */
  readonly move: string | null;
}

/** What a room needs done when nobody is asking: bots' moves, and clocks that run out. */
export class BotsAndClocks {
  readonly #rooms: Rooms;
  readonly #store: Store;
  readonly #uptime: Uptime;
  readonly #bots: BotPool;
  readonly #log: FastifyBaseLogger;

  readonly #queue: BotQueue;
  /** So that a room which cannot be loaded is reported once, and not at every sweep. */
  readonly #faulty = new Set<string>();
  #stopped = false;

  constructor(rooms: Rooms, store: Store, uptime: Uptime, bots: BotPool, log: FastifyBaseLogger) {
    this.#rooms = rooms;
    this.#store = store;
    this.#uptime = uptime;
    this.#bots = bots;
    this.#log = log;
    this.#queue = new BotQueue(bots.size);
    rooms.on('committed', (room) => this.#queueBot(room));
    // So that open pages are told at once of the time that they have back.
    uptime.on('resumed', () => void this.#attendAll(rooms.timedCodes()));
  }

  /** Takes on what is due: clocks, and bots whose node has died or fallen behind. */
  async sweep(): Promise<void> {
    const now = Date.now();
    await this.#attendAll(await this.#store.lease(now, now + LEASE_MS, LEASED_PER_SWEEP));
  }

  /** Bots think first for the rooms where somebody is waiting. */
  noteWaiter(code: string, waiter: Waiter): void {
    this.#queue.noteWaiter(code, waiter);
  }

  stop(): void {
    this.#stopped = true;
  }

  async #attendAll(codes: readonly string[]): Promise<void> {
    await Promise.all(codes.map((code) => this.#guarded(code, () => this.#attend(code))));
  }

  #attend(code: string): Promise<void> {
    return this.#rooms.change(code, (room) => {
      if (!this.#queue.isThinking(code)) this.#queueBot(room);
      if (this.#uptime.isKnown) attendToClock(room);
    });
  }

  #queueBot(room: Room): void {
    if (!room.botToMove) return;
    this.#queue.add(room);
    // Later, since the room is in use.
    setImmediate(() => this.#fillThreads());
  }

  #fillThreads(): void {
    while (!this.#stopped) {
      const code = this.#queue.take();
      if (code === null) return;
      void this.#guarded(code, () => this.#playBot(code));
    }
  }

  async #playBot(code: string): Promise<void> {
    let thought: Thought | null;
    try {
      thought = await this.#think(code);
      // The thread waits for the commit, or another room's search would come between two moves.
      if (thought?.level === 'hard') return await this.#play(code, thought);
    } finally {
      this.#queue.release(code);
      this.#fillThreads();
    }
    if (thought) await this.#play(code, thought);
  }

  async #play(code: string, thought: Thought): Promise<void> {
    if (this.#stopped) return;
    await this.#rooms.change(code, (room) => {
      const { referee, game } = room;
      if (!room.botToMove || referee?.seq !== thought.seq) return;
      // A bot that fails or takes too long must not stop the game.
      const { move } = thought;
      const isLegal = move !== null && refusalOf(game, referee.moment().state, move) === null;
      room.play(isLegal ? move : createRandom(undefined, 'bot').pick(referee.legalMoves()));
    });
  }

  async #think(code: string): Promise<Thought | null> {
    const asked = await this.#rooms.glance(code, botRequestIn);
    if (!asked) return null;
    const started = Date.now();
    const move = await this.#bots.choose(asked.request).catch((error: unknown) => {
      if (!this.#stopped) this.#log.warn({ err: error, room: code }, 'A bot moved at random');
      return null;
    });
    this.#queue.noteThought(code, Date.now() - started);
    return { seq: asked.seq, level: asked.request.level, move };
  }

  /** After any failure the lease runs out, and the work is tried again. */
  async #guarded(code: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error instanceof RoomProblem || this.#faulty.has(code)) return;
      this.#faulty.add(code);
      this.#log.error({ err: error, room: code }, 'A room could not be attended to');
    }
  }
}

function botRequestIn({
  referee,
  botToMove,
  game,
}: Room): { seq: number; request: BotRequest } | null {
  if (!referee || !botToMove) return null;
  const view = referee.view(referee.toMove);
  return { seq: referee.seq, request: { level: botToMove, view, source: sourceOf(game) } };
}
