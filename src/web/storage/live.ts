import { liveQuery, type Subscription } from 'dexie';
import { noteReadable, noteUnreadable, readShelf, rows, unreadable, type Row } from './database.ts';
import { inTurn, ready } from './transaction.ts';
import { findUnsaved, unsavedChanges, unsavedWrites, withWrites } from './unsaved.ts';

type Listener = (things: Map<string, unknown>) => void;

/**
 * Tells of a shelf's things, or of the one with `id`, now and after each change in any tab. It says
 * nothing while they cannot be read. Gives the function that stops it.
 */
export function watchRows(shelf: string, id: string | undefined, listener: Listener): () => void {
  let subscription: Subscription | undefined;
  let starts = 0;
  let failed = false;

  const tell = (stored: readonly Row[]): void =>
    listener(withWrites(shelf, stored, unsavedWrites()));
  const fail = (error: unknown): void => {
    failed = true;
    const isInMemory = id !== undefined && findUnsaved(shelf, id);
    if (noteUnreadable(error).blocked || isInMemory) tell([]);
  };
  // A live query passes over a closed connection in silence, so its failure is made an answer.
  const query = (): Promise<{ stored: Row[] } | { error: unknown }> =>
    (id === undefined
      ? readShelf(rows, shelf)
      : rows.get([shelf, id]).then((row) => (row ? [row] : []))
    ).then(
      (stored) => ({ stored }),
      (error: unknown) => ({ error }),
    );

  const stop = (): void => {
    starts++;
    subscription?.unsubscribe();
  };
  const start = async (): Promise<void> => {
    stop();
    failed = false;
    const thisStart = starts;
    const problem = await inTurn(ready);
    if (thisStart !== starts) return;
    if (problem) return fail(problem);
    subscription = liveQuery(query).subscribe((answer) => {
      if ('error' in answer) return fail(answer.error);
      failed = false;
      noteReadable();
      tell(answer.stored);
    });
  };

  void start();
  const stops = [
    stop,
    unsavedChanges.subscribe(() => void start()),
    unreadable.subscribe(() => failed && !unreadable.get() && void start()),
  ];
  return () => stops.forEach((each) => each());
}
