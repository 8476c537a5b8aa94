import * as z from 'zod';
import { heroSchema, type Hero } from '../rules/hero.ts';
import { noteDeparted } from '../../../web/storage/departed.ts';
import {
  designAdmitter,
  revised,
  type Design,
  type DesignKind,
} from '../../../web/storage/designs.ts';
import { newId } from '../../../web/storage/ids.ts';
import { lineageSchema } from '../../../web/storage/lineage.ts';
import { Shelf, useShelf } from '../../../web/storage/shelf.ts';
import { readStored } from '../../../web/storage/stored-format.ts';
import { withOwnEdits } from '../../../web/storage/three-way.ts';
import { transact } from '../../../web/storage/transaction.ts';

/** One of the family's own heroes, shelved under the hero's id. */
export interface SavedHero extends Design {
  readonly format: 1;
  readonly hero: Hero;
}

export interface OwnHero extends Hero {
  readonly id: string;
}

const schema = z.looseObject({
  format: z.literal(1),
  hero: heroSchema,
  lineage: lineageSchema.optional(),
});

export function readSavedHero(stored: unknown): SavedHero {
  return readStored(schema, stored, 1, 'hero');
}

export const heroShelf = new Shelf('heroes', readSavedHero);

export const HEROES: DesignKind<SavedHero> = {
  shelf: heroShelf,
  contentOf: ({ hero }) => ({ ...hero, id: undefined }),
  at: (id, saved) => ({ ...saved, hero: { ...saved.hero, id } }),
};

/**
 * A hero without an id is given a new one. Given the hero as its designer `opened` it, only what
 * the designer changed is written. If another tab changed the same, both stay, and this is the new.
 */
export function saveHero(design: Hero, opened?: Hero): Promise<OwnHero> {
  return transact(async (transaction) => {
    const shelf = heroShelf.within(transaction);
    const stored = design.id === undefined ? undefined : await shelf.get(design.id);
    const merged = stored && opened ? withOwnEdits(stored.hero, opened, design) : design;
    const id = (merged && design.id) ?? newId();
    const hero = { ...(merged ?? design), id };
    shelf.put(id, revised(HEROES, id, merged && stored, { format: 1, hero }));
    return hero;
  });
}

/** Gives the function that brings it back, as it was stored, and over nothing newer. */
export function deleteHero(id: string): Promise<() => Promise<unknown>> {
  return transact(async (transaction) => {
    const shelf = heroShelf.within(transaction);
    const saved = await shelf.get(id);
    shelf.remove(id);
    await noteDeparted(transaction, heroShelf.name, [id]);
    return () =>
      transact(async (later) => saved && (await designAdmitter(HEROES, later))(id, saved));
  });
}

/** By name; undefined until the shelf has been read. */
export function useOwnHeroes(): OwnHero[] | undefined {
  const shelved = useShelf(heroShelf);
  if (!shelved) return undefined;
  return [...shelved]
    .map(([id, { hero }]) => ({ ...hero, id }))
    .sort((one, other) => (one.name ?? '').localeCompare(other.name ?? ''));
}
