import { must } from './errors.ts';

// Node and browsers both have this, but the engine compiles against neither's types.
declare const crypto: { getRandomValues(array: Uint32Array): Uint32Array };

export type Seed = string | number;

const RANGE = 2 ** 32;

export abstract class Random {
  protected abstract bits(): number;

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return this.bits() / RANGE;
  }

  /** A whole number from 0 to `limit` − 1. The bias is under one part in 2³² ÷ limit. */
  below(limit: number): number {
    return Math.floor((this.bits() / RANGE) * limit);
  }

  pick<T>(items: readonly T[]): T {
    return must(items[this.below(items.length)]);
  }

  /** Takes an item out of a list, whose order is not kept. */
  take<T>(items: T[]): T {
    const place = this.below(items.length);
    const item = must(items[place]);
    items[place] = items[items.length - 1] as T;
    items.pop();
    return item;
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = items[last] as T;
      items[last] = items[other] as T;
      items[other] = held;
    }
    return items;
  }
}

/** The sfc32 generator. The seed is hashed, or seeds 1, 2 and 3 would begin alike. */
class SeededRandom extends Random {
  readonly #words = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);

  constructor(seed: string) {
    super();
    for (let index = 0; index < seed.length; index++) {
      this.#words[0] = Math.imul(must(this.#words[0]) ^ seed.charCodeAt(index), 0x01000193);
      this.bits();
    }
    for (let round = 0; round < 15; round++) this.bits();
  }

  protected bits(): number {
    const words = this.#words;
    const b = words[1] as number;
    const c = words[2] as number;
    const counter = words[3] as number;
    const next = ((words[0] as number) + b + counter) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + next;
    words[3] = counter + 1;
    return next >>> 0;
  }
}

/** Shared, since a game makes a source for every move and most draw little or nothing. */
const secureWords = new Uint32Array(256);
let secureWordsLeft = 0;

class SecureRandom extends Random {
  protected bits(): number {
    if (secureWordsLeft === 0) secureWordsLeft = crypto.getRandomValues(secureWords).length;
    return must(secureWords[--secureWordsLeft]);
  }
}

/** One seed gives unrelated numbers in each named stream. No seed means the secure source. */
export function createRandom(seed: Seed | undefined, stream: string): Random {
  return seed === undefined ? new SecureRandom() : new SeededRandom(`${stream}\n${seed}`);
}
