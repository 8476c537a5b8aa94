import { noteDeleted } from '../../../web/storage/deleted-ids.ts';
import { designAdmitter, revised, type DesignKind } from '../../../web/storage/designs.ts';
import { HEROES as ANY_HEROES, savedHero, type SavedHero } from '../../../web/storage/heroes.ts';
import { newId } from '../../../web/storage/ids.ts';
import { useShelf } from '../../../web/storage/shelf.ts';
import { withOwnEdits } from '../../../web/storage/three-way.ts';
import { transact } from '../../../web/storage/transaction.ts';
import type { Hero } from '../rules/hero.ts';

export interface OwnHero extends Hero {
  readonly id: string;
}

/** The shelf checks whatever it reads against this game's `heroSchema`. */
const HEROES = ANY_HEROES as unknown as DesignKind<SavedHero<Hero>>;
const heroShelf = HEROES.shelf;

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
    shelf.put(id, revised(HEROES, id, merged && stored, savedHero(hero)));
    return hero;
  });
}

/** Gives the function that brings it back, as it was stored, and over nothing newer. */
export function deleteHero(id: string): Promise<() => Promise<unknown>> {
  return transact(async (transaction) => {
    const shelf = heroShelf.within(transaction);
    const saved = await shelf.get(id);
    shelf.remove(id);
    await noteDeleted(transaction, heroShelf.name, [id]);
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
