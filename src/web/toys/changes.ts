import { checkToyCount } from '../../collection/limits.ts';
import { idMaker } from '../../collection/names.ts';
import { withRolledStats } from '../../collection/roll.ts';
import type { Toy } from '../../collection/toy.ts';
import { refuse } from '../../engine/errors.ts';
import { own } from '../../engine/input.ts';
import { createRandom } from '../../engine/random.ts';
import { admitToys, type ToyBoxContents } from '../storage/backup/rejoin.ts';
import { noteDeleted } from '../storage/deleted-ids.ts';
import { newId } from '../storage/ids.ts';
import { changeSettings } from '../storage/settings.ts';
import { withOwnEdits } from '../storage/three-way.ts';
import { photoKeyOf, stemOf, withNewPhotoKey } from '../storage/toys/photo-key.ts';
import {
  collectionShelf,
  photoShelf,
  readCollection,
  type Photo,
  type StoredCollection,
} from '../storage/toys/shelves.ts';
import {
  newToy,
  tracedToys,
  withCard,
  withCardAndPhoto,
  withToys,
  type TracedToy,
} from '../storage/toys/traced.ts';
import { transact, type Transaction } from '../storage/transaction.ts';

// Every change starts from what is stored, in one transaction, so that none writes over another's.

export type Undo = () => Promise<unknown>;

interface OpenCollection {
  readonly stored: StoredCollection;
  readonly toys: readonly TracedToy[];
  readonly transaction: Transaction;
  readonly keep: (toys: readonly TracedToy[], changes?: Partial<StoredCollection>) => Promise<void>;
}

async function withCollection<T>(
  id: string,
  work: (collection: OpenCollection) => Promise<T>,
): Promise<T> {
  const result = await transact(async (transaction) => {
    const shelf = collectionShelf.within(transaction);
    const stored = (await shelf.get(id)) ?? refuse('bad-argument', 'That collection is deleted.');
    const untraced = stored.toys.filter((toy) => !own(stored.lineages ?? {}, toy.id));
    const photos = await photosOf(transaction, untraced);

    const keep: OpenCollection['keep'] = async (toys, changes) => {
      checkToyCount(toys.length);
      shelf.put(id, readCollection({ ...withToys(stored, toys), ...changes }));
      const staying = new Set(toys.map(({ toy }) => toy.id));
      const leaving = stored.toys.map((toy) => toy.id).filter((toyId) => !staying.has(toyId));
      await noteDeleted(transaction, id, leaving);
    };
    const toys = tracedToys(id, stored, (toy) => photos.get(photoKeyOf(toy.id) ?? '')?.image);
    return work({ stored, toys, transaction, keep });
  });
  changeSettings({ backupDue: true });
  return result;
}

async function photosOf(
  transaction: Transaction,
  toys: readonly Toy[],
): Promise<Map<string, Photo>> {
  const keys = toys.flatMap((toy) => photoKeyOf(toy.id) ?? []);
  return photoShelf.within(transaction).some(keys);
}

/** A toy is the same toy for as long as it keeps its id. `change` may run twice. */
export function changeToys(
  id: string,
  change: (toys: readonly Toy[]) => readonly Toy[],
): Promise<readonly Toy[]> {
  return withCollection(id, async ({ stored, toys, keep }) => {
    const changed = change(stored.toys);
    checkToyCount(changed.length);
    const before = new Map(toys.map((traced) => [traced.toy.id, traced]));
    await keep(
      changed.map((toy) => {
        const traced = before.get(toy.id);
        if (!traced) return newToy(toy);
        return traced.toy === toy ? traced : withCard(traced, toy);
      }),
    );
    return changed;
  });
}

/** Asks the browser not to clear our storage when it is short of room. Plain HTTP cannot ask. */
export function askToPersist(): void {
  void globalThis.navigator?.storage?.persist?.().catch(() => false);
}

/** Gives the new collection's id. */
export async function startCollection(name: string): Promise<string> {
  const id = newId();
  askToPersist();
  await collectionShelf.put(id, { format: 1, name, startedAt: Date.now(), toys: [] });
  return id;
}

export function renameCollection(id: string, name: string): Promise<void> {
  return withCollection(id, ({ stored, toys, keep }) =>
    keep(toys, { name, renamedAt: Math.max(Date.now(), (stored.renamedAt ?? 0) + 1) }),
  );
}

export function deleteCollection(id: string): Promise<Undo> {
  return withCollection(id, async ({ stored, toys, transaction, keep }) => {
    await keep([]);
    collectionShelf.within(transaction).remove(id);
    const photos = await removePhotos(transaction, stored.toys);
    return undoing({ collections: new Map([[id, withToys(stored, toys)]]), photos });
  });
}

export function deleteToy(collectionId: string, toy: Toy): Promise<Undo> {
  return withCollection(collectionId, async ({ stored, toys, transaction, keep }) => {
    const found = findToy(toys, toy.id);
    const leaving = found ? [found] : [];
    await keep(toys.filter((traced) => traced !== found));
    const collection = withToys(stored, leaving);
    const photos = await removePhotos(transaction, collection.toys);
    return undoing({ collections: new Map([[collectionId, collection]]), photos });
  });
}

/** Deleted toys return as they would from a backup, so that they write over nothing newer. */
function undoing(deleted: ToyBoxContents): Undo {
  return () => transact((transaction) => admitToys(transaction, deleted, { guessing: false }));
}

async function removePhotos(
  transaction: Transaction,
  toys: readonly Toy[],
): Promise<Map<string, Photo>> {
  const photos = await photosOf(transaction, toys);
  for (const key of photos.keys()) photoShelf.within(transaction).remove(key);
  return photos;
}

/** Also finds one whose id has gained an ending, because another tab gave it a photo. */
function findToy(toys: readonly TracedToy[], id: string): TracedToy | undefined {
  return toys.find(({ toy }) => toy.id === id) ?? toys.find(({ toy }) => stemOf(toy.id) === id);
}

export interface ToyAndPhoto {
  readonly toy: Toy;
  readonly image?: string;
}

/**
 * Replaces the toy with that id, or adds it if the id is empty. Given the toy as its editor
 * `opened` it, it writes only what the editor changed. Gives its id, and any news of
 * another tab's doing.
 */
export function saveToy(
  collectionId: string,
  toy: Toy,
  image?: string,
  opened?: ToyAndPhoto,
): Promise<{ id: string; news?: string }> {
  return withCollection(collectionId, async ({ toys, transaction, keep }) => {
    const photos = photoShelf.within(transaction);
    const placed = (id: string, photo: string | undefined): string => {
      const finalId = photo === undefined || photoKeyOf(id) ? id : withNewPhotoKey(id);
      const key = photoKeyOf(finalId);
      if (key && photo) photos.put(key, { format: 1, image: photo });
      else if (key) photos.remove(key);
      return finalId;
    };
    const add = async (): Promise<string> => {
      const id = placed(idMaker(toys.map((other) => stemOf(other.toy.id)))(toy.name), image);
      await keep([...toys, newToy({ ...toy, id }, image)]);
      return id;
    };

    const here = findToy(toys, toy.id);
    if (!here) {
      const news = `${toy.name} was deleted in another tab, and is back.`;
      return { id: await add(), news: toy.id === '' ? undefined : news };
    }

    const [photoHere] = (await photosOf(transaction, [here.toy])).values();
    const stored = { ...here.toy, image: photoHere?.image };
    const start = opened ? { ...opened.toy, image: opened.image } : stored;
    const merged = withOwnEdits(stored, start, { ...toy, image });
    if (!merged) {
      const news = `${here.toy.name} was changed in another tab too, so both are kept.`;
      return { id: await add(), news };
    }

    const { image: photo, ...card } = merged;
    const saved = withCardAndPhoto(here, { ...card, id: placed(here.toy.id, photo) }, photo);
    await keep(toys.map((traced) => (traced === here ? saved : traced)));
    return { id: saved.toy.id };
  });
}

/** Gives made-up stats to those of the toys that lack them. */
export function rollStats(collectionId: string, wanted: readonly Toy[]): Promise<readonly Toy[]> {
  const ids = new Set(wanted.map((toy) => toy.id));
  const random = createRandom(undefined, 'stats');
  return changeToys(collectionId, (toys) =>
    toys.map((toy) => (ids.has(toy.id) ? withRolledStats(toy, random) : toy)),
  );
}
