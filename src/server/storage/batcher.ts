const LARGEST_BATCH = 100;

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
      await new Promise(setImmediate);
      await this.#settle(this.#waiting.splice(0, LARGEST_BATCH));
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
