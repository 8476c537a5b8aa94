import { database, rows, write, type Row } from './database.ts';
import { Signal } from './signal.ts';

// Writes that storage would not take, because it is full, blocked or away. They stand in for what
// is stored until it takes them, or the page closes.

export interface Write extends Row {
  /** What its writer found stored. Left out when the writer did not look. */
  readonly over?: { readonly thing: unknown };
}

/** True while something is held only in memory. */
export const notSaving = new Signal(false);

/** Counts the changes to what is held. */
export const unsavedChanges = new Signal(0);

const held = new Map<string, Write>();

export function keyOf(shelf: string, id: string): string {
  return `${shelf} ${id}`;
}

export function findUnsaved(shelf: string, id: string): Write | undefined {
  return held.get(keyOf(shelf, id));
}

/** A shelf's things by id, with the writes made over them. */
export function withWrites(shelf: string, ...layers: Iterable<Row>[]): Map<string, unknown> {
  const things = new Map<string, unknown>();
  for (const row of layers.flatMap((layer) => [...layer])) {
    if (row.shelf !== shelf) continue;
    if (row.thing === undefined) things.delete(row.id);
    else things.set(row.id, row.thing);
  }
  return things;
}

export function unsavedWrites(): Write[] {
  return [...held.values()];
}

export function holdUnsaved(writes: readonly Write[]): void {
  if (writes.length === 0) return;
  for (const each of writes) {
    const { over } = findUnsaved(each.shelf, each.id) ?? each;
    const key = keyOf(each.shelf, each.id);
    const changesNothing = over && over.thing === undefined && each.thing === undefined;
    if (changesNothing) held.delete(key);
    else held.set(key, { ...each, over });
  }
  announce();
}

/** Tries storage again. A write stays held if another tab has since changed the same thing. */
export async function saveUnsaved(): Promise<void> {
  const waiting = unsavedWrites();
  if (waiting.length === 0) return;

  const saved = await database.transaction('rw', rows, async () => {
    const stored = await rows.bulkGet(waiting.map(({ shelf, id }) => [shelf, id]));
    const safe = waiting.filter(({ thing, over }, place) => {
      const now = JSON.stringify(stored[place]?.thing);
      return !over || now === JSON.stringify(over.thing) || now === JSON.stringify(thing);
    });
    await write(rows, safe.map(rowOf));
    return safe;
  });
  for (const { shelf, id } of saved) held.delete(keyOf(shelf, id));
  if (saved.length > 0) announce();
}

export function rowOf({ shelf, id, thing }: Write): Row {
  return { shelf, id, thing };
}

function announce(): void {
  notSaving.set(held.size > 0);
  unsavedChanges.set(unsavedChanges.get() + 1);
}
