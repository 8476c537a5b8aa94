import { useEffect, useState } from 'react';
import { HomebrawlError } from '../../engine/errors.ts';
import { watchRows } from './live.ts';
import { rememberShelf, transact, type Transaction } from './transaction.ts';
import { findUnsaved } from './unsaved.ts';

export { notSaving } from './unsaved.ts';

/** A shelf as one transaction sees it. */
export interface OpenShelf<V> {
  get(id: string): Promise<V | undefined>;
  all(): Promise<Map<string, V>>;
  /** Those of these that are there, and can be read. */
  some(ids: readonly string[]): Promise<Map<string, V>>;
  /** Something that cannot be read, such as a newer format, holds its place too. */
  has(id: string): Promise<boolean>;
  put(id: string, value: V): void;
  remove(id: string): void;
}

interface ShelfOptions {
  /** A thing that the page has read can still be read and changed if storage goes away. */
  readonly carriesOn?: boolean;
}

/**
 * One kind of thing, kept in the browser by id, and shared by every tab. A failed read throws a
 * `StorageProblem`, and a failed write is held in memory. A thing in a format that cannot be read,
 * such as a newer one, is left alone and not listed.
 */
export class Shelf<V> {
  readonly name: string;
  readonly read: (stored: unknown) => V;

  /** `read` checks a stored value and its `format`, migrating an old one, or refuses it. */
  constructor(name: string, read: (stored: unknown) => V, { carriesOn }: ShelfOptions = {}) {
    this.name = name;
    this.read = read;
    if (carriesOn) rememberShelf(name);
  }

  get(id: string): Promise<V | undefined> {
    return transact((transaction) => this.within(transaction).get(id), 'r');
  }

  all(): Promise<Map<string, V>> {
    return transact((transaction) => this.within(transaction).all(), 'r');
  }

  /** For a new id, or where the last writer should win. Says whether it reached storage. */
  async put(id: string, value: V): Promise<boolean> {
    await transact(async (transaction) => this.within(transaction).put(id, value));
    return this.isSaved(id);
  }

  /**
   * Reads, checks and writes, with no other tab between. `change` gives the new value, gives back
   * what it was given to write nothing, gives undefined to remove, or throws. It may run twice.
   */
  update<New extends V | undefined>(
    id: string,
    change: (stored: V | undefined) => New,
  ): Promise<New> {
    return transact(async (transaction) => {
      const stored = await this.within(transaction).get(id);
      const changed = change(stored);
      if (changed !== stored) transaction.set(this.name, id, changed);
      return changed;
    });
  }

  /** Gives what was there, which may be newer than what the page was showing. */
  remove(id: string): Promise<V | undefined> {
    return transact(async (transaction) => {
      const stored = await transaction.get(this.name, id);
      transaction.set(this.name, id, undefined);
      return this.#readable(stored);
    });
  }

  isSaved(id: string): boolean {
    return findUnsaved(this.name, id) === undefined;
  }

  /** For work on several things or shelves at once: see `transact`. */
  within(transaction: Transaction): OpenShelf<V> {
    return {
      get: async (id) => {
        const stored = await transaction.get(this.name, id);
        return stored === undefined ? undefined : this.read(stored);
      },
      all: async () => this.#listed(await transaction.all(this.name)),
      some: async (ids) => {
        const things = await Promise.all(ids.map((id) => transaction.get(this.name, id)));
        return this.#listed(new Map(ids.map((id, place) => [id, things[place]])));
      },
      has: async (id) => (await transaction.get(this.name, id)) !== undefined,
      put: (id, value) => transaction.set(this.name, id, value),
      remove: (id) => transaction.set(this.name, id, undefined),
    };
  }

  /** Tells of everything here, now and after each change in any tab, until it is stopped. */
  watchAll(listener: (things: Map<string, V>) => void): () => void {
    return watchRows(this.name, undefined, (things) => listener(this.#listed(things)));
  }

  watch(id: string, listener: (thing: V | undefined) => void): () => void {
    return watchRows(this.name, id, (things) => listener(this.#readable(things.get(id))));
  }

  #listed(stored: ReadonlyMap<string, unknown>): Map<string, V> {
    const things = new Map<string, V>();
    for (const [id, value] of stored) {
      const thing = this.#readable(value);
      if (thing !== undefined) things.set(id, thing);
    }
    return things;
  }

  #readable(stored: unknown): V | undefined {
    try {
      return stored === undefined ? undefined : this.read(stored);
    } catch (error) {
      if (error instanceof HomebrawlError) return undefined;
      throw error;
    }
  }
}

/** Everything on a shelf, kept up to date; undefined until it has been read. */
export function useShelf<V>(shelf: Shelf<V>): Map<string, V> | undefined {
  const [things, setThings] = useState<Map<string, V>>();
  useEffect(() => shelf.watchAll(setThings), [shelf]);
  return things;
}
