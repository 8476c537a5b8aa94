import { FILE_FIELDS } from '../../../collection/collection-file.ts';
import { hasPowers, type Toy, type ToyCard } from '../../../collection/toy.ts';
import { own } from '../../../engine/input.ts';
import { fingerprint } from '../../../collection/fingerprint.ts';
import { newId } from '../ids.ts';
import { formatFor } from '../powers.ts';
import { versionOf, withVersion, type Lineage } from '../lineage.ts';
import { photoKeyOf } from './photo-key.ts';
import type { StoredCollection } from './shelves.ts';

// A toy's id is a slug for games to use, which another device may give to another toy. Its lasting
// identity is kept beside it. A version is its card's fingerprint, then "+" and its photo's.

export interface TracedToy {
  readonly toy: Toy;
  readonly lineage: Lineage;
}

function cardPrint(card: ToyCard): string {
  const { element, madeUp } = card;
  const plain = { ...card, element: element ?? undefined, madeUp: madeUp || undefined };
  const fields = Object.fromEntries(FILE_FIELDS.map((field) => [field, plain[field]]));
  return fingerprint({ ...fields, powers: hasPowers(card) ? card.powers : undefined });
}

function photoPrint(image: string | undefined): string {
  return image === undefined ? '' : `+${fingerprint(image)}`;
}

function photoPrintIn(lineage: Lineage): string {
  return /\+.*/.exec(versionOf(lineage))?.[0] ?? '';
}

export function hasPhotoOnRecord(lineage: Lineage): boolean {
  return photoPrintIn(lineage) !== '';
}

export function isSameCard(one: ToyCard, other: ToyCard): boolean {
  return cardPrint(one) === cardPrint(other);
}

/** Whether the toy has ever had exactly this card. */
export function wasOnce({ toy, lineage }: TracedToy, card: ToyCard): boolean {
  const print = cardPrint(card);
  return print === cardPrint(toy) || lineage.versions.some((each) => each.startsWith(print));
}

export function newToy(toy: Toy, image?: string): TracedToy {
  return { toy, lineage: { ids: [newId()], versions: [cardPrint(toy) + photoPrint(image)] } };
}

export function withCard({ lineage }: TracedToy, toy: Toy): TracedToy {
  return { toy, lineage: withVersion(lineage, cardPrint(toy) + photoPrintIn(lineage)) };
}

export function withCardAndPhoto({ lineage }: TracedToy, toy: Toy, image?: string): TracedToy {
  return { toy, lineage: withVersion(lineage, cardPrint(toy) + photoPrint(image)) };
}

/** A collection's toys. `imageOf` is asked only about those from release 0.1. */
export function tracedToys(
  collectionId: string,
  { toys, lineages = {} }: StoredCollection,
  imageOf: (toy: Toy) => string | undefined,
): TracedToy[] {
  return toys.map((toy) => {
    const lineage = own(lineages, toy.id);
    if (lineage) return { toy, lineage };
    // Every device that holds this toy works out the same ids for it.
    const key = photoKeyOf(toy.id);
    const ids = [fingerprint([collectionId, toy.id]), ...(key === undefined ? [] : [key])];
    const versions = [cardPrint(toy) + photoPrint(imageOf(toy))];
    return { toy, lineage: { ids, versions, guessed: true } };
  });
}

/** Counts an edit made in release 0.1, which carries lineages along but never adds to them. */
export function caughtUp(traced: TracedToy, image: string | undefined): TracedToy {
  // A photo that is missing may have been damaged, and must not pass for a deleted one.
  return image === undefined
    ? withCard(traced, traced.toy)
    : withCardAndPhoto(traced, traced.toy, image);
}

export function withToys(
  collection: StoredCollection,
  toys: readonly TracedToy[],
): StoredCollection {
  return {
    ...collection,
    format: formatFor(toys.map(({ toy }) => toy)),
    toys: toys.map(({ toy }) => toy),
    lineages: Object.fromEntries(toys.map(({ toy, lineage }) => [toy.id, lineage])),
  };
}
