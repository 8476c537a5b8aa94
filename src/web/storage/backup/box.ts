import { MOST_TOYS } from '../../../collection/limits.ts';
import { idMaker } from '../../../collection/names.ts';
import { must } from '../../../engine/errors.ts';
import { isSameData } from '../../../collection/fingerprint.ts';
import { joinedLineage, lineageStanding } from '../lineage.ts';
import type { OpenShelf } from '../shelf.ts';
import { photoKeyOf, stemOf, withNewPhotoKey } from '../toys/photo-key.ts';
import { toysOf, type Photo, type StoredCollection } from '../toys/shelves.ts';
import { hasPhotoOnRecord, withCardAndPhoto, withToys, tracedToys } from '../toys/traced.ts';
import { blended, type WholeToy } from './pairing.ts';

export interface AdmittedToys {
  added: number;
  updated: number;
  /** Only those that a toy here wears as a result. */
  photos: number;
  /** A sentence for each arrival that was kept beside a different toy of its name or lineage. */
  readonly clashes: string[];
  readonly problems: string[];
}

interface Home {
  readonly collection: StoredCollection;
  /** By the id that each had when it was found here, or added. */
  readonly toys: Map<string, Omit<WholeToy, 'home'>>;
  readonly newId: (name: string) => string;
}

/** The toy box while toys arrive in it. It gives each an id, and a photo key, of its own. */
export class Box {
  readonly report: AdmittedToys = { added: 0, updated: 0, photos: 0, clashes: [], problems: [] };
  readonly #homes = new Map<string, Home>();
  readonly #wornKeys: Set<string | undefined>;
  readonly #storedPhotos: ReadonlyMap<string, Photo>;
  readonly #photos: OpenShelf<Photo>;

  constructor(
    collections: ReadonlyMap<string, StoredCollection>,
    residents: readonly WholeToy[],
    storedPhotos: ReadonlyMap<string, Photo>,
    photos: OpenShelf<Photo>,
  ) {
    for (const [id, collection] of collections) {
      const toys = residents.filter(({ home }) => home === id);
      this.#homes.set(id, {
        collection,
        toys: new Map(toys.map((each) => [each.toy.id, each])),
        newId: idMaker(toys.map(({ toy }) => stemOf(toy.id))),
      });
    }
    this.#wornKeys = new Set(residents.map(({ toy }) => photoKeyOf(toy.id)));
    this.#storedPhotos = storedPhotos;
    this.#photos = photos;
  }

  collections(): [string, StoredCollection][] {
    return [...this.#homes].map(([id, home]) => {
      const toys = [...home.toys.values()];
      const collection = withToys(home.collection, toys);
      if (!toys.every(({ lineage }) => lineage.guessed)) return [id, collection];

      // A collection from release 0.1 stays as it was, while its lineages can be worked out.
      const plain = { ...collection, lineages: undefined };
      const images = new Map(toys.map(({ toy, image }) => [toy, image]));
      const implied = withToys(
        plain,
        tracedToys(id, plain, (toy) => images.get(toy)),
      );
      return [id, isSameData(implied, collection) ? plain : collection];
    });
  }

  /** Makes one toy of two copies, under the id that it has here. */
  join(arrival: WholeToy, here: WholeToy): void {
    const { toy, lineage, image } = oneToyOf(arrival, here);
    const id = image === here.image ? here.toy.id : this.#withPhoto(here, arrival, image);
    const joined = { toy: { ...toy, id }, lineage, image };
    must(this.#homes.get(here.home)).toys.set(here.toy.id, joined);
    if (image !== here.image || !isSameData(joined.toy, here.toy)) this.report.updated++;
  }

  add(arrival: WholeToy, hasRival: boolean): void {
    const { collection, toys, newId } = must(this.#homes.get(arrival.home));
    const { toy, lineage, image } = arrival;
    if (toys.size >= MOST_TOYS) {
      this.report.problems.push(`There is no room for more in ${toysOf(collection)}.`);
      return;
    }

    let id = toy.id;
    const key = photoKeyOf(id);
    if (key === undefined) while (toys.has(id)) id = newId(toy.name);
    else if (!this.#isFree(key, image)) id = withNewPhotoKey(id);
    this.#wear(id, image);
    toys.set(id, { toy: { ...toy, id }, lineage, image });
    this.report.added++;
    if (hasRival) {
      this.report.clashes.push(
        `${toy.name}, in ${toysOf(collection)}, differs from the one here, so both are kept.`,
      );
    }
  }

  /** Gives the toy's id, which must hold a photo key. Other devices' games know the arrival's. */
  #withPhoto(here: WholeToy, arrival: WholeToy, image: string | undefined): string {
    let { id } = here.toy;
    if (photoKeyOf(id) === undefined) {
      const key = photoKeyOf(arrival.toy.id);
      id = withNewPhotoKey(id, key !== undefined && this.#isFree(key, image) ? key : undefined);
    }
    if (image === undefined) this.#photos.remove(must(photoKeyOf(id)));
    this.#wear(id, image);
    return id;
  }

  #isFree(key: string, image: string | undefined): boolean {
    const stored = this.#storedPhotos.get(key);
    return !this.#wornKeys.has(key) && (!stored || stored.image === image);
  }

  #wear(id: string, image: string | undefined): void {
    const key = photoKeyOf(id);
    this.#wornKeys.add(key);
    if (key === undefined || image === undefined) return;
    this.#photos.put(key, { format: 1, image });
    this.report.photos++;
  }
}

function oneToyOf(arrival: WholeToy, here: WholeToy): Omit<WholeToy, 'home'> {
  const standing = lineageStanding(arrival.lineage, here.lineage);
  const [leading, other] = standing === 'ahead' ? [arrival, here] : [here, arrival];
  const joined = { toy: leading.toy, lineage: joinedLineage(leading.lineage, other.lineage) };
  const eitherImage = leading.image ?? other.image;
  if (standing === 'clash') {
    const toy = blended(arrival.toy, here.toy);
    return { ...withCardAndPhoto(joined, toy, eitherImage), image: eitherImage };
  }
  return { ...joined, image: hasPhotoOnRecord(leading.lineage) ? eitherImage : undefined };
}
