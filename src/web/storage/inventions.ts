import { useMemo } from 'react';
import * as z from 'zod';
import { HomebrawlError } from '../../engine/errors.ts';
import type { GameInfo } from '../../engine/game.ts';
import { freeInventionId, readInventionShape } from '../../engine/invention-shape.ts';
import type { Invention } from '../../engine/invention.ts';
import { readInventionsFor } from '../../engine/rules.ts';
import type { Design, DesignKind } from './designs.ts';
import { lineageSchema } from './lineage.ts';
import { Shelf, useShelf } from './shelf.ts';
import { readStored } from './stored-format.ts';

/** One of the family's own inventions. Its words are checked only when its game lists it. */
export interface SavedInvention extends Design {
  readonly format: 1;
  readonly invention: Invention;
}

const schema = z.looseObject({
  format: z.literal(1),
  invention: z.unknown().transform((input) => readInventionShape(input)),
  lineage: lineageSchema.optional(),
});

export function readSavedInvention(stored: unknown): SavedInvention {
  return readStored(schema, stored, 1, 'invention');
}

export const inventionShelf = new Shelf('inventions', readSavedInvention);

export const INVENTIONS: DesignKind<SavedInvention> = {
  shelf: inventionShelf,
  contentOf: ({ invention }) => ({ ...invention, id: undefined }),
};

export interface ShelvedInvention {
  /** Its place on the shelf, which stays when it is renamed. */
  readonly key: string;
  readonly invention: Invention;
}

/** One game's, checked and in order of name. None has the id of another, or of a shipped one. */
export function inventionsFor(
  game: GameInfo,
  shelved: ReadonlyMap<string, SavedInvention>,
): ShelvedInvention[] {
  const taken = new Set(game.inventing?.shipped.map(({ id }) => id));
  const listed: ShelvedInvention[] = [];
  for (const [key, saved] of shelved) {
    if (saved.invention.game !== game.id) continue;
    // Two devices may each have made one of this name.
    const id = freeInventionId(saved.invention.id, taken);
    const invention = ifPlayable(game, { ...saved.invention, id });
    if (!invention) continue;
    taken.add(id);
    listed.push({ key, invention });
  }
  return listed.sort((one, other) => one.invention.name.localeCompare(other.invention.name));
}

/** One with a newer release's words stays on the shelf, and in backups. */
export function ifPlayable(game: GameInfo, invention: Invention): Invention | undefined {
  try {
    return readInventionsFor(game, [invention])[0];
  } catch (error) {
    if (error instanceof HomebrawlError) return undefined;
    throw error;
  }
}

/** Kept up to date; undefined until the shelf has been read. */
export function useOwnInventions(game: GameInfo): readonly ShelvedInvention[] | undefined {
  const shelved = useShelf(inventionShelf);
  return useMemo(() => shelved && inventionsFor(game, shelved), [game, shelved]);
}
