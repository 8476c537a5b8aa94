const MOST_BITS = 17;
const UNBOUNDED = 100;

/** What a search has proved about positions' counts. A new position may push out an old one. */
export class TranspositionTable {
  readonly #shift: number;
  readonly #keys: Float64Array;
  readonly #atLeast: Int8Array;
  readonly #below: Int8Array;

  /** Small searches get a small table, since making it would take longer than they do. */
  constructor(emptyCells: number) {
    const bits = Math.min(Math.max(4 * emptyCells - 14, 2), MOST_BITS);
    this.#shift = 32 - bits;
    this.#keys = new Float64Array(1 << bits);
    this.#atLeast = new Int8Array(1 << bits);
    this.#below = new Int8Array(1 << bits);
  }

  /** Undefined if it is not known. A key is a whole number above 0. */
  reaches(key: number, count: number): boolean | undefined {
    const place = this.#placeOf(key);
    if (this.#keys[place] !== key) return undefined;
    if (count <= (this.#atLeast[place] as number)) return true;
    return count >= (this.#below[place] as number) ? false : undefined;
  }

  note(key: number, count: number, reached: boolean): void {
    const place = this.#placeOf(key);
    if (this.#keys[place] !== key) {
      this.#keys[place] = key;
      this.#atLeast[place] = -UNBOUNDED;
      this.#below[place] = UNBOUNDED;
    }
    (reached ? this.#atLeast : this.#below)[place] = count;
  }

  #placeOf(key: number): number {
    const mixed = Math.imul(key / 2 ** 32, 0x85ebca6b) ^ key;
    return Math.imul(mixed, 0x9e3779b1) >>> this.#shift;
  }
}
