import { LRUCache } from 'lru-cache';
import type { Room } from './room.ts';

/** How long somebody counts as waiting after a sign of them. Open pages give one every 10 s. */
const WAITS_FOR_MS = 30_000;
const MOST_REMEMBERED = 10_000;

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

/** Decides whose bot thinks next. Quick moves have a thread apart, so no search holds them up. */
export class BotQueue {
  readonly #quick: Lane;
  readonly #slow: Lane;
  readonly #seen: Readonly<Record<Waiter, LRUCache<string, true>>> = {
    player: new LRUCache({ max: MOST_REMEMBERED, ttl: WAITS_FOR_MS }),
    spectator: new LRUCache({ max: MOST_REMEMBERED, ttl: WAITS_FOR_MS }),
  };

  constructor(searches: number) {
    this.#quick = new Lane(Math.min(1, searches));
    this.#slow = new Lane(searches);
  }

  /** For a room whose bot is to move. */
  add({ code, botToMove, places }: Room): void {
    const hasPeople = places.some(({ bot }) => bot === null);
    const claim = this.#waiterIn(code) ?? (hasPeople ? 'absent player' : 'nobody');
    this.#slow.put(code, botToMove === 'hard' ? claim : null);
    this.#quick.put(code, botToMove === 'hard' ? null : claim);
  }

  /** Somebody has moved in the room, asked about it, or has it open. */
  noteWaiter(code: string, waiter: Waiter): void {
    this.#seen[waiter].set(code, true);
    for (const lane of [this.#quick, this.#slow]) {
      if (lane.has(code)) lane.put(code, this.#waiterIn(code) ?? waiter);
    }
  }

  isThinking(code: string): boolean {
    return this.#quick.thinking.has(code) || this.#slow.thinking.has(code);
  }

  /** A room for which a thread is free, if there is one. It has that until `release`. */
  take(): string | null {
    for (const lane of [this.#quick, this.#slow]) {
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
    this.#quick.thinking.delete(code);
    this.#slow.thinking.delete(code);
  }

  #waiterIn(code: string): Waiter | null {
    if (this.#seen.player.has(code)) return 'player';
    return this.#seen.spectator.has(code) ? 'spectator' : null;
  }
}
