// Changes to the family's shelf of inventions. Each starts from what is stored.

import type { Game } from '../../engine/game.ts';
import type { Invention } from '../../engine/invention.ts';
import { designAdmitter, revised } from '../storage/designs.ts';
import { newId } from '../storage/ids.ts';
import {
  INVENTIONS,
  inventionsFor,
  inventionShelf,
  type SavedInvention,
} from '../storage/inventions.ts';
import { changeSettings } from '../storage/settings.ts';
import { transact } from '../storage/transaction.ts';
import { askToPersist, type Undo } from '../toys/changes.ts';
import { isSameInvention, savedNews, withFreeId, type Opened } from './workbench.ts';

/** One that is on the shelf already is not put there twice. */
export async function shelve(game: Game, invention: Invention, opened?: Opened): Promise<string> {
  const news = await transact(async (transaction) => {
    const shelf = inventionShelf.within(transaction);
    const stored = await shelf.all();
    const listed = inventionsFor(game, stored);
    const here = listed.find(({ key }) => key === opened?.key);
    const isClash = here !== undefined && !isSameInvention(here.invention, opened?.invention);
    const replaced = isClash ? undefined : here;
    const others = listed.filter((one) => one !== replaced).map((one) => one.invention);
    if (!replaced && others.some((other) => isSameInvention(other, invention))) {
      return `${invention.name} is here already.`;
    }

    const key = replaced?.key ?? newId();
    const saved: SavedInvention = { format: 1, invention: withFreeId(game, invention, others) };
    shelf.put(key, revised(INVENTIONS, key, stored.get(key), saved));
    return savedNews(invention, isClash);
  });
  askToPersist();
  changeSettings({ backupDue: true });
  return news;
}

/** Gives the function that brings it back, over nothing newer. */
export async function unshelve(key: string): Promise<Undo> {
  const saved = await inventionShelf.remove(key);
  return () =>
    transact(async (later) => saved && (await designAdmitter(INVENTIONS, later))(key, saved));
}
