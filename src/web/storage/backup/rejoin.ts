import { nameKey } from '../../../collection/names.ts';
import type { Toy } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { isSameData } from '../../../collection/fingerprint.ts';
import { freeId } from '../ids.ts';
import { photoKeyOf } from '../toys/photo-key.ts';
import { collectionShelf, photoShelf, type Photo, type StoredCollection } from '../toys/shelves.ts';
import { caughtUp, tracedToys } from '../toys/traced.ts';
import type { Transaction } from '../transaction.ts';
import { Box, type AdmittedToys } from './box.ts';
import { pairToys, type WholeToy } from './pairing.ts';

export interface ToyBoxContents {
  readonly collections: ReadonlyMap<string, StoredCollection>;
  readonly photos: ReadonlyMap<string, Photo>;
}

/**
 * Puts toys in the toy box. A later version of a toy replaces an earlier one, and after a clash
 * both stay. Without `guessing`, only a toy's lineage can show that it is here already.
 */
export async function admitToys(
  transaction: Transaction,
  arriving: ToyBoxContents,
  { guessing } = { guessing: true },
): Promise<AdmittedToys> {
  const shelf = collectionShelf.within(transaction);
  const photos = photoShelf.within(transaction);
  const here = { collections: await shelf.all(), photos: await photos.all() };
  const residents = wholeToysOf(here);
  const unhomed = wholeToysOf(arriving);
  const homes = homesOf(arriving, unhomed, here, residents, guessing);
  for (const id of arriving.collections.keys()) {
    if (!homes.has(id)) homes.set(id, await freeId(shelf, id));
  }
  const arrivals = unhomed.map((toy) => ({ ...toy, home: must(homes.get(toy.home)) }));

  const collections = new Map(here.collections);
  for (const [id, arrival] of arriving.collections) {
    const home = must(homes.get(id));
    const { name, renamedAt = 0 } = arrival;
    const known = collections.get(home) ?? arrival;
    const isRenamed = renamedAt > (known.renamedAt ?? 0);
    collections.set(home, isRenamed ? { ...known, name, renamedAt } : known);
  }

  const box = new Box(collections, residents, here.photos, photos);
  const pairs = pairToys(arrivals, residents, guessing);
  const paired = new Set(pairs.values());
  const rivals = new Set(residents.filter((toy) => !paired.has(toy)).flatMap(rivalryKeys));
  for (const [arrival, resident] of pairs) box.join(arrival, resident);
  for (const arrival of arrivals.filter((toy) => !pairs.has(toy))) {
    const hasRival = rivalryKeys(arrival).some((key) => rivals.has(key));
    box.add(arrival, hasRival);
  }

  for (const [id, collection] of box.collections()) {
    if (!isSameData(collection, here.collections.get(id))) shelf.put(id, collection);
  }
  // Saved games may still show a photo that no toy wears.
  const worn = new Set(arrivals.map(({ toy }) => photoKeyOf(toy.id)));
  for (const [key, photo] of arriving.photos) {
    if (!worn.has(key) && !(await photos.has(key))) photos.put(key, photo);
  }
  return box.report;
}

function wholeToysOf({ collections, photos }: ToyBoxContents): WholeToy[] {
  const imageOf = (toy: Toy): string | undefined => photos.get(photoKeyOf(toy.id) ?? '')?.image;
  return [...collections].flatMap(([home, collection]) =>
    tracedToys(home, collection, imageOf).map((traced) => {
      const image = imageOf(traced.toy);
      return { ...caughtUp(traced, image), image, home };
    }),
  );
}

function rivalryKeys({ home, toy, lineage }: WholeToy): string[] {
  return [`${home} ${nameKey(toy.name)}`, ...lineage.ids];
}

/** A collection meets the one here with its id, or else with its toys, or else with its name. */
function homesOf(
  arriving: ToyBoxContents,
  arrivals: readonly WholeToy[],
  here: ToyBoxContents,
  residents: readonly WholeToy[],
  byName: boolean,
): Map<string, string> {
  const homeOfToy = new Map(
    residents.flatMap(({ lineage, home }) => lineage.ids.map((id) => [id, home])),
  );
  const homes = new Map<string, string>();
  for (const { lineage, home } of arrivals) {
    const shared = lineage.ids.map((id) => homeOfToy.get(id)).find(Boolean);
    if (shared && !homes.has(home)) homes.set(home, shared);
  }
  for (const id of arriving.collections.keys()) if (here.collections.has(id)) homes.set(id, id);

  for (const [id, { name }] of arriving.collections) {
    if (homes.has(id) || !byName) continue;
    const met = new Set(homes.values());
    const [namesake] =
      [...here.collections].find(
        ([other, collection]) => !met.has(other) && nameKey(collection.name) === nameKey(name),
      ) ?? [];
    if (namesake !== undefined) homes.set(id, namesake);
  }
  return homes;
}
