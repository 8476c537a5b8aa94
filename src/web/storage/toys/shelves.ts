import { useMemo } from 'react';
import * as z from 'zod';
import { MOST_TOYS } from '../../../collection/limits.ts';
import { toySchema, type Toy } from '../../../collection/toy.ts';
import { lineageSchema, type Lineage } from '../lineage.ts';
import { Shelf, useShelf } from '../shelf.ts';
import { readStored } from '../stored-format.ts';

export const LONGEST_OWNER_NAME = 40;

/** One person's toys. */
export interface StoredCollection {
  readonly format: 1 | 2;
  /** Whose they are, as in "Ana". */
  readonly name: string;
  /** In milliseconds since 1970. It keeps the collections in one order. */
  readonly startedAt: number;
  /** When its name last changed, so that the later name wins in a backup. */
  readonly renamedAt?: number;
  readonly toys: readonly Toy[];
  /** By toy id. Toys from release 0.1 have none until the collection first changes. */
  readonly lineages?: Readonly<Record<string, Lineage>>;
}

export interface Collection extends StoredCollection {
  readonly id: string;
}

export function toysOf(owner: { readonly name: string }): string {
  return `${owner.name}’s toys`;
}

const collectionSchema = z.looseObject({
  format: z.literal([1, 2]),
  name: z.string().min(1).max(LONGEST_OWNER_NAME),
  startedAt: z.number(),
  renamedAt: z.number().optional(),
  lineages: z.record(z.string(), lineageSchema).optional(),
  toys: z
    .array(toySchema)
    .max(MOST_TOYS)
    .refine((toys) => new Set(toys.map((toy) => toy.id)).size === toys.length, {
      error: 'must each have an id of their own',
    }),
});

export function readCollection(stored: unknown): StoredCollection {
  return readStored(collectionSchema, stored, 2, 'collection');
}

export const collectionShelf = new Shelf('collections', readCollection);

/** Everybody's toys, oldest collection first; undefined until they have been read. */
export function useCollections(): readonly Collection[] | undefined {
  const shelved = useShelf(collectionShelf);
  return useMemo(
    () =>
      shelved &&
      [...shelved]
        .map(([id, collection]) => ({ ...collection, id }))
        .sort((one, other) => one.startedAt - other.startedAt),
    [shelved],
  );
}

export interface Photo {
  readonly format: 1;
  /** A data URL, so that showing it can never fetch anything. */
  readonly image: string;
}

const photoSchema = z.looseObject({
  format: z.literal(1),
  image: z
    .string()
    .max(1_000_000)
    .regex(/^data:image\/(?:jpeg|png|webp);base64,[\w+/=]+$/, { error: 'must be a picture' }),
});

export function readPhoto(stored: unknown): Photo {
  return readStored(photoSchema, stored, 1, 'photo');
}

/** Photos are kept apart from toys, so that no pool, record or message can carry one. */
export const photoShelf = new Shelf('photos', readPhoto);
