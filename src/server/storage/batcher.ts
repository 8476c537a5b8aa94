import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

const LARGEST_BATCH = 100;
/** A commit costs more than a move does, so a busy server makes one no more often than this. */
const BUSY_INTERVAL_MS = 8;

interface Waiting<Item, Outcome> {
  readonly item: Item;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** Gives an outcome for each item, in their order. */
type Work<Item, Outcome> = (items: readonly Item[]) => Promise<readonly Outcome[]>;

/** Gathers the items that come together, so that they share one commit. */
export class Batcher<Item, Outcome> {
  readonly #work: Work<Item, Outcome>;
  readonly #isFaultOfOne: (error: unknown) => boolean;
  readonly #waiting: Waiting<Item, Outcome>[] = [];
  #isWorking = false;
  #restsUntil = 0;

  /** After a failure that may be the fault of one item, each is tried alone. */
  constructor(work: Work<Item, Outcome>, isFaultOfOne: (error: unknown) => boolean) {
    this.#work = work;
    this.#isFaultOfOne = isFaultOfOne;
  }

  add(item: Item): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      if (!this.#isWorking) void this.#workThrough();
    });
  }

  async #workThrough(): Promise<void> {
    this.#isWorking = true;
    while (this.#waiting.length > 0) {
      const rest = this.#restsUntil - performance.now();
      await (rest >= 1 && this.#waiting.length < LARGEST_BATCH ? sleep(rest) : nextTurn());
      const batch = this.#waiting.splice(0, LARGEST_BATCH);
      // After one that came alone, nobody is made to wait.
      this.#restsUntil = batch.length > 1 ? performance.now() + BUSY_INTERVAL_MS : 0;
      await this.#settle(batch);
    }
    this.#isWorking = false;
  }

  async #settle(batch: readonly Waiting<Item, Outcome>[]): Promise<void> {
    try {
      const outcomes = await this.#work(batch.map(({ item }) => item));
      outcomes.forEach((outcome, index) => batch[index]?.resolve(outcome));
    } catch (error) {
      const triesEach = batch.length > 1 && this.#isFaultOfOne(error);
      for (const waiting of batch) {
        if (triesEach) await this.#settle([waiting]);
        else waiting.reject(error);
      }
    }
  }
}
