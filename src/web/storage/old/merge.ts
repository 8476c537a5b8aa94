import { HomebrawlError } from '../../../engine/errors.ts';
import { restoreWithin } from '../backup/restore.ts';
import type { Row } from '../database.ts';
import { revised, type Design, type DesignKind } from '../designs.ts';
import { isSameData } from '../../../collection/fingerprint.ts';
import { HEROES } from '../heroes.ts';
import { HOUSE_RULES } from '../house-rules.ts';
import { readTicket, tickets } from '../tickets.ts';
import { photoKeyOf } from '../toys/photo-key.ts';
import { photoShelf, readCollection, readPhoto, type StoredCollection } from '../toys/shelves.ts';
import { caughtUp, tracedToys, withToys } from '../toys/traced.ts';
import type { Transaction } from '../transaction.ts';

/** Something that a tab of release 0.1 stored after its first copy was made. */
export interface OldChange extends Row {
  /** The same thing when it was last copied. */
  readonly base: unknown;
  /** Keeps a fuller form of it as the next base. */
  readonly rebase: (base: unknown) => void;
}

/** They arrive as they would in a backup, so that an old tab never writes over anything newer. */
export async function mergeOldChanges(
  transaction: Transaction,
  changes: readonly OldChange[],
  oldRows: readonly Row[],
): Promise<void> {
  if (changes.length === 0) return;
  const oldPhotos = new Map(
    oldRows.filter(({ shelf }) => shelf === photoShelf.name).map(({ id, thing }) => [id, thing]),
  );
  const each = <V>(shelf: string, prepare: (change: OldChange) => V): Record<string, V> =>
    Object.fromEntries(
      changes.flatMap((change) => {
        const prepared = change.shelf === shelf ? ifSound(() => prepare(change)) : undefined;
        return prepared === undefined ? [] : [[change.id, prepared]];
      }),
    );

  const collections = each('collections', (change) => changedToys(change, oldPhotos));
  const worn = Object.values(collections)
    .flatMap(({ toys }) => toys.map((toy) => photoKeyOf(toy.id) ?? ''))
    .filter((key) => oldPhotos.has(key));
  await restoreWithin(transaction, {
    collections,
    photos: {
      ...Object.fromEntries(worn.map((key) => [key, oldPhotos.get(key)])),
      ...each('photos', ({ thing }) => thing),
    },
    heroes: each('heroes', (change) => nextDesign(HEROES, change)),
    houseRules: each('house-rules', (change) => nextDesign(HOUSE_RULES, change)),
    inventions: {},
    ruleHistories: {},
    labRuns: {},
    playtests: {},
    games: each('games', ({ thing }) => thing),
  });

  const pairs = each('rooms', ({ thing, base }) => ({
    old: readTicket(thing),
    known: base === undefined ? [] : Object.values(readTicket(base).tokens),
  }));
  for (const [code, { old, known }] of Object.entries(pairs)) {
    const here = (await tickets.within(transaction).some([code])).get(code) ?? old;
    const gained = Object.entries(old.tokens).filter(([, token]) => !known.includes(token));
    const tokens = { ...here.tokens, ...Object.fromEntries(gained) };
    tickets.within(transaction).put(code, { ...old, ...here, tokens });
  }
}

/** Only the toys that the old tab changed, so that those deleted since do not come back. */
function changedToys(
  { id, thing, base, rebase }: OldChange,
  oldPhotos: ReadonlyMap<string, unknown>,
): StoredCollection {
  const collection = readCollection(thing);
  if (base === undefined) return collection;

  const imageOf = (toy: { id: string }): string | undefined =>
    ifSound(() => readPhoto(oldPhotos.get(photoKeyOf(toy.id) ?? '')).image);
  const before = readCollection(base);
  const { lineages } = withToys(before, tracedToys(id, before, imageOf));
  const toys = tracedToys(id, { ...collection, lineages }, imageOf).map((traced) =>
    caughtUp(traced, imageOf(traced.toy)),
  );
  rebase(withToys(collection, toys));

  const earlier = new Map(before.toys.map((toy) => [toy.id, toy]));
  const changed = toys.filter(({ toy }) => !isSameData(toy, earlier.get(toy.id)));
  const renamedAt = collection.name === before.name ? undefined : Date.now();
  return { ...withToys(collection, changed), renamedAt };
}

function nextDesign<V extends Design>(kind: DesignKind<V>, change: OldChange): V {
  const { id, thing, base, rebase } = change;
  const earlier = base === undefined ? undefined : kind.shelf.read(base);
  const design = revised(kind, id, earlier, kind.shelf.read(thing));
  rebase(design);
  return design;
}

/** What the old release could not read either is passed over. */
function ifSound<V>(read: () => V): V | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof HomebrawlError) return undefined;
    throw error;
  }
}
