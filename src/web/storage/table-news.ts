import { Signal } from './signal.ts';

/** Something that happened to a saved game, to be said at its table. */
export const tableNews = new Signal<{ readonly gameId: string; readonly text: string } | null>(
  null,
);
