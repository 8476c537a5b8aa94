import { EventEmitter } from 'node:events';
import type { Span, Store } from '../storage/store.ts';

export const BEAT_EVERY_MS = 1000;
/** A node that has not reached its database for this long was away, or asleep. */
const LONGEST_SILENCE_MS = 2500;

/**
 * When players could reach a node. Only time that is known to be such counts against them, so a
 * crash, a pause or a lost database needs no goodbye. `resumed` follows each of those.
 */
export class Uptime extends EventEmitter<{ resumed: [] }> {
  readonly #store: Store;
  #own: Span | null = null;
  #stored: readonly Span[] = [];

  constructor(store: Store) {
    super();
    this.#store = store;
  }

  /** False while this node cannot tell what the others have been doing. */
  get isKnown(): boolean {
    return this.#ownUpTo(Date.now()) !== null;
  }

  async beat(): Promise<void> {
    const now = Date.now();
    const unbroken = this.#ownUpTo(now);
    const own = unbroken ?? { began_at: now, ended_at: now };
    this.#stored = await this.#store.noteUptime(own);
    this.#own = own;
    if (!unbroken) this.emit('resumed');
  }

  /** How much of the time from then to now a node was answering. */
  servedSince(from: number, now: number): number {
    const own = this.#ownUpTo(now);
    if (own && own.began_at <= from) return Math.max(0, now - from);

    const spans = [...this.#stored, ...(own ? [own] : [])];
    let served = 0;
    let counted = from;
    for (const span of spans.sort((one, other) => one.began_at - other.began_at)) {
      const end = Math.min(span.ended_at, now);
      served += Math.max(0, end - Math.max(span.began_at, counted));
      counted = Math.max(counted, end);
    }
    return served;
  }

  /** How long it is since this node came back. */
  awakeFor(now: number): number {
    return now - (this.#ownUpTo(now)?.began_at ?? now);
  }

  #ownUpTo(now: number): Span | null {
    const own = this.#own;
    if (!own || Math.abs(now - own.ended_at) > LONGEST_SILENCE_MS) return null;
    return { began_at: own.began_at, ended_at: now };
  }
}
