import { Dexie } from 'dexie';
import type { Row } from '../database.ts';

// Release 0.1 kept each shelf in a database of its own. They are opened without a version, and
// closed at once, so that a tab of that release which is still open is never disturbed.

const OLD_SHELVES = ['photos', 'collections', 'heroes', 'house-rules', 'games', 'rooms'];

const databaseOf = (shelf: string): string => `homebrawl-${shelf}`;

async function oldShelves(): Promise<string[]> {
  // Firefox before 126 cannot list its databases.
  const listed = (await indexedDB.databases?.())?.map(({ name }) => name);
  return OLD_SHELVES.filter((shelf) => listed?.includes(databaseOf(shelf)) ?? true);
}

export async function readOldRows(): Promise<Row[]> {
  const found: Row[] = [];
  for (const shelf of await oldShelves()) {
    await withOldShelf(shelf, 'r', (things) =>
      things.each((thing, { primaryKey: id }) => found.push({ shelf, id: String(id), thing })),
    );
  }
  return found;
}

export async function pruneOldShelves(isSpare: (row: Row) => boolean): Promise<void> {
  for (const shelf of await oldShelves()) await pruneOldShelf(shelf, isSpare);
}

function pruneOldShelf(shelf: string, isSpare: (row: Row) => boolean): Promise<void> {
  return withOldShelf(shelf, 'rw', async (things) => {
    const spare: string[] = [];
    await things.each((thing, { primaryKey: id }) => {
      if (isSpare({ shelf, id: String(id), thing })) spare.push(String(id));
    });
    await things.bulkDelete(spare);
  });
}

async function withOldShelf(
  shelf: string,
  mode: 'r' | 'rw',
  work: (things: Dexie.Table<unknown, string>) => Promise<unknown>,
): Promise<void> {
  const old = new Dexie(databaseOf(shelf));
  try {
    await old.open();
    if (!old.tables.some(({ name }) => name === 'things')) return;
    await old.transaction(mode, 'things', () => work(old.table('things')));
  } catch (error) {
    if (!(error instanceof Dexie.NoSuchDatabaseError)) throw error;
  } finally {
    old.close();
  }
}
