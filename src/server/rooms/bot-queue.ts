import { LRUCache } from 'lru-cache';
import { hasInventions } from '../../inventions/inventive-game.ts';
import type { Room } from './room.ts';

/** How long somebody counts as waiting after a sign of them. Open pages give one every 10 s. */
const WAITS_FOR_MS = 30_000;
const MOST_REMEMBERED = 10_000;
/** It leaves time for a thread to start. */
const SLOW_MS = 2000;

/** Who is kept waiting by a room's bot, the most pressing first. */
const CLAIMS = ['player', 'spectator', 'absent player', 'nobody'] as const;
type Claim = (typeof CLAIMS)[number];
export type Waiter = Extract<Claim, 'player' | 'spectator'>;

/** The rooms that wait for one kind of thread. */
class Lane {
  readonly thinking = new Set<string>();
  readonly threads: number;
  /** For each claim, the longest-waiting first. */
  readonly #waiting = new Map(CLAIMS.map((claim) => [claim, new Set<string>()]));

  constructor(threads: number) {
    this.threads = threads;
  }

  has(code: string): boolean {
    return [...this.#waiting.values()].some((codes) => codes.has(code));
  }

  /** A room keeps its place unless its claim has changed. */
  put(code: string, claim: Claim | null): void {
    for (const [other, codes] of this.#waiting) {
      if (other === claim) codes.add(code);
      else codes.delete(code);
    }
  }

  *inOrder(): Iterable<string> {
    for (const codes of this.#waiting.values()) yield* codes;
  }
}

type Lanes = Readonly<Record<'quick' | 'slow', Lane>>;

/**
 * Decides whose bot thinks next. Quick moves have a thread apart, so no search holds them up. An
 * invention may make any bot slow, so games with inventions have a quick and a slow thread of their own.
 */
export class BotQueue {
  readonly #plain: Lanes;
  readonly #invented: Lanes;
  readonly #lanes: readonly Lane[];
  readonly #laggards = new LRUCache<string, true>({ max: MOST_REMEMBERED });
  readonly #seen: Readonly<Record<Waiter, LRUCache<string, true>>> = {
    player: new LRUCache({ max: MOST_REMEMBERED, ttl: WAITS_FOR_MS }),
    spectator: new LRUCache({ max: MOST_REMEMBERED, ttl: WAITS_FOR_MS }),
  };

  constructor(searches: number) {
    const one = Math.min(1, searches);
    this.#plain = { quick: new Lane(one), slow: new Lane(searches) };
    this.#invented = { quick: new Lane(one), slow: new Lane(one) };
    this.#lanes = [this.#plain, this.#invented].flatMap(({ quick, slow }) => [quick, slow]);
  }

  /** For a room whose bot is to move. */
  add(room: Room): void {
    const { code, places } = room;
    const hasPeople = places.some(({ bot }) => bot === null);
    const claim = this.#waiterIn(code) ?? (hasPeople ? 'absent player' : 'nobody');
    const own = this.#laneOf(room);
    for (const lane of this.#lanes) lane.put(code, lane === own ? claim : null);
  }

  /** A room with inventions whose bot has once been slow is kept from the quick thread. */
  noteThought(code: string, milliseconds: number): void {
    if (milliseconds > SLOW_MS) this.#laggards.set(code, true);
  }

  /** Somebody has moved in the room, asked about it, or has it open. */
  noteWaiter(code: string, waiter: Waiter): void {
    this.#seen[waiter].set(code, true);
    for (const lane of this.#lanes) {
      if (lane.has(code)) lane.put(code, this.#waiterIn(code) ?? waiter);
    }
  }

  isThinking(code: string): boolean {
    return this.#lanes.some(({ thinking }) => thinking.has(code));
  }

  /** A room for which a thread is free, if there is one. It has that until `release`. */
  take(): string | null {
    for (const lane of this.#lanes) {
      if (lane.thinking.size >= lane.threads) continue;
      for (const code of lane.inOrder()) {
        if (this.isThinking(code)) continue;
        lane.put(code, null);
        lane.thinking.add(code);
        return code;
      }
    }
    return null;
  }

  release(code: string): void {
    for (const { thinking } of this.#lanes) thinking.delete(code);
  }

  #laneOf({ code, botToMove, referee }: Room): Lane {
    const isInvented = referee !== null && hasInventions(referee.moment().state);
    const { quick, slow } = isInvented ? this.#invented : this.#plain;
    return botToMove === 'hard' || (isInvented && this.#laggards.has(code)) ? slow : quick;
  }

  #waiterIn(code: string): Waiter | null {
    if (this.#seen.player.has(code)) return 'player';
    return this.#seen.spectator.has(code) ? 'spectator' : null;
  }
}
