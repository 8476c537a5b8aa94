import { Dexie, type Table } from 'dexie';
import { HomebrawlError } from '../../engine/errors.ts';
import { Signal } from './signal.ts';

/** One thing on a shelf. In a list of writes, a row with no `thing` is a removal. */
export interface Row {
  readonly shelf: string;
  readonly id: string;
  readonly thing: unknown;
}

export type Rows = Table<Row, [shelf: string, id: string]>;

// Dexie's cache would show a write before it is committed.
export const database = new Dexie('homebrawl', { cache: 'disabled' });
// One table holds every shelf, so a new shelf needs no upgrade, which open tabs could block.
database.version(1).stores({ things: '[shelf+id]' });

export const rows: Rows = database.table('things');

export function readShelf(table: Rows, shelf: string): Promise<Row[]> {
  // An array sorts after every text.
  return table.where('[shelf+id]').between([shelf, ''], [shelf, []]).toArray();
}

export async function write(table: Rows, writes: readonly Row[]): Promise<void> {
  const removals = writes.filter(({ thing }) => thing === undefined);
  await table.bulkDelete(removals.map(({ shelf, id }) => [shelf, id]));
  await table.bulkPut(writes.filter(({ thing }) => thing !== undefined));
}

export const UNREADABLE =
  'This browser’s storage cannot be read just now. Reload the page to try again.';

/** What is stored is not known, which is never the same as nothing being stored. */
export class StorageProblem extends HomebrawlError {
  /** The browser gives this page no storage at all, so it has only what it holds in memory. */
  readonly blocked: boolean;

  constructor(cause: unknown) {
    super('bad-file', UNREADABLE);
    this.cause = cause;
    const refused = cause instanceof Error && /^(Security|MissingAPI)Error$/.test(cause.name);
    this.blocked = refused && !everOpened;
  }
}

/** Why storage last failed to be read, until it is next read. */
export const unreadable = new Signal<StorageProblem | null>(null);

export function noteUnreadable(error: unknown): StorageProblem {
  const problem = error instanceof StorageProblem ? error : new StorageProblem(error);
  if (!unreadable.get()) unreadable.set(problem);
  return problem;
}

export function noteReadable(): void {
  if (unreadable.get()) unreadable.set(null);
}

/** A browser may never answer a request to open. */
const PATIENCE_MS = 15_000;

let everOpened = false;
/** One wait for all who ask, so that after it has run out they fail at once. */
let opening: Promise<void> | undefined;

/** Also reopens a connection that the browser has dropped, or would not give last time. */
export async function connect(): Promise<void> {
  if (database.isOpen()) return;
  opening ??= new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Storage did not open.')), PATIENCE_MS);
    const opened = (): void => {
      everOpened = true;
      resolve();
      noteReadable();
    };
    void database
      .open()
      .finally(() => {
        clearTimeout(timer);
        opening = undefined;
      })
      .then(opened, reject);
  });
  await opening;
}
