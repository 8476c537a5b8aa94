import {
  connect,
  database,
  noteReadable,
  noteUnreadable,
  readShelf,
  rows,
  StorageProblem,
  write,
  type Row,
  type Rows,
} from './database.ts';
import {
  findUnsaved,
  holdUnsaved,
  keyOf,
  rowOf,
  saveUnsaved,
  unsavedWrites,
  withWrites,
  type Write,
} from './unsaved.ts';

/** What this page last found stored, on shelves that must outlast a lost connection. */
const lastSeen = new Map<string, unknown>();
const remembering = new Set<string>();

export function rememberShelf(shelf: string): void {
  remembering.add(shelf);
}

/** Reads and writes that no other tab can come between. Use it through `Shelf.within`. */
export class Transaction {
  readonly #source: Rows | StorageProblem;
  readonly #found = new Map<string, Row>();
  readonly #writes = new Map<string, Row>();

  /** Given a problem, it has only this page's memory to work from. */
  constructor(source: Rows | StorageProblem) {
    this.#source = source;
  }

  get writes(): Write[] {
    return [...this.#writes].map(([key, row]) => ({ ...row, over: this.#found.get(key) }));
  }

  async get(shelf: string, id: string): Promise<unknown> {
    const key = keyOf(shelf, id);
    const written = this.#writes.get(key) ?? findUnsaved(shelf, id);
    if (written) return written.thing;

    const isRecalled = this.#source instanceof StorageProblem && lastSeen.has(key);
    const thing = isRecalled
      ? lastSeen.get(key)
      : (await this.#read((table) => table.get([shelf, id])))?.thing;
    this.#found.set(key, { shelf, id, thing });
    if (remembering.has(shelf)) lastSeen.set(key, thing);
    return thing;
  }

  async all(shelf: string): Promise<Map<string, unknown>> {
    const stored = (await this.#read((table) => readShelf(table, shelf))) ?? [];
    for (const row of stored) this.#found.set(keyOf(shelf, row.id), row);
    return withWrites(shelf, stored, unsavedWrites(), this.#writes.values());
  }

  /** With no `thing`, it removes. */
  set(shelf: string, id: string, thing: unknown): void {
    this.#writes.set(keyOf(shelf, id), { shelf, id, thing });
  }

  async #read<V>(query: (table: Rows) => Promise<V>): Promise<V | undefined> {
    if (this.#source instanceof StorageProblem) {
      if (this.#source.blocked) return undefined;
      throw this.#source;
    }
    try {
      return await query(this.#source);
    } catch (error) {
      throw new StorageProblem(error);
    }
  }
}

/** It may await nothing but its transaction. If storage fails, it is run again from memory. */
export type Work<T> = (transaction: Transaction) => Promise<T>;

let preparation: (() => Promise<void>) | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

/** Names what must succeed once before anything is read or written. It uses `transactNow`. */
export function prepareWith(prepare: () => Promise<void>): void {
  preparation = prepare;
}

/** Keeps this page's requests in order, so that each sees the ones before it. */
export function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(task);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Connects, and gives the reason if it cannot. Call it in turn. */
export async function ready(): Promise<StorageProblem | undefined> {
  try {
    await connect();
    await preparation?.();
    preparation = undefined;
    return undefined;
  } catch (error) {
    return noteUnreadable(error);
  }
}

/** Makes all of the work's writes or none. Those that storage will not take are held in memory. */
export function transact<T>(work: Work<T>, mode: 'r' | 'rw' = 'rw'): Promise<T> {
  return inTurn(async () => {
    const problem = await ready();
    return problem ? fromMemory(work, problem) : transactNow(work, mode);
  });
}

/** For a task whose turn it already is. */
export async function transactNow<T>(work: Work<T>, mode: 'r' | 'rw' = 'rw'): Promise<T> {
  let outcome: { result: T; writes: Write[] } | { refusal: unknown } | undefined;
  try {
    await database.transaction(mode, rows, async (dexie) => {
      const table: Rows = dexie.table(rows.name);
      const transaction = new Transaction(table);
      try {
        outcome = { result: await work(transaction), writes: transaction.writes };
      } catch (error) {
        if (error instanceof StorageProblem) throw error;
        outcome = { refusal: error };
        return;
      }
      const { writes } = outcome;
      if (writes.length > 0 && !buildsOnUnsaved(writes)) await write(table, writes.map(rowOf));
    });
  } catch (error) {
    if (!outcome) return fromMemory(work, noteUnreadable(error));
    if ('refusal' in outcome) throw outcome.refusal;
    holdUnsaved(outcome.writes);
    return outcome.result;
  }

  noteReadable();
  if (!outcome || 'refusal' in outcome) throw outcome?.refusal;
  if (buildsOnUnsaved(outcome.writes)) holdUnsaved(outcome.writes);
  for (const { shelf, id, thing } of outcome.writes) {
    if (remembering.has(shelf)) lastSeen.set(keyOf(shelf, id), thing);
  }
  if (mode === 'rw') await saveUnsaved().catch(() => undefined);
  return outcome.result;
}

/** Such writes wait with the unsaved ones, which are checked against storage before they go in. */
function buildsOnUnsaved(writes: readonly Write[]): boolean {
  return writes.some(({ shelf, id }) => findUnsaved(shelf, id));
}

async function fromMemory<T>(work: Work<T>, problem: StorageProblem): Promise<T> {
  const transaction = new Transaction(problem);
  const result = await work(transaction);
  holdUnsaved(transaction.writes);
  return result;
}
