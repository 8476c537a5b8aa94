// The shelf is the app's, so that heroes are kept and backed up even without their game.

import * as z from 'zod';
import type { Invention } from '../../engine/invention.ts';
import type { Design, DesignKind } from './designs.ts';
import { lineageSchema } from './lineage.ts';
import { formatFor } from './powers.ts';
import { Shelf } from './shelf.ts';
import { readStored } from './stored-format.ts';

/** All that the app knows of a hero. The rest is its game's business. */
export interface AnyHero {
  readonly id?: string;
  readonly name?: string;
  /** A seat may set this for itself. */
  readonly life?: number;
  readonly powers?: readonly Invention[];
}

/** One of the family's own heroes, shelved under the hero's id. */
export interface SavedHero<Hero extends AnyHero = AnyHero> extends Design {
  readonly format: 1 | 2;
  readonly hero: Hero;
}

const [gamesSchema] = Object.values(
  import.meta.glob<z.ZodType<AnyHero>>('../../games/*/rules/hero.ts', {
    eager: true,
    import: 'heroSchema',
  }),
);

export const heroSchema: z.ZodType<AnyHero> =
  gamesSchema ?? z.looseObject({ id: z.string().optional(), name: z.string().optional() });

const schema = z.looseObject({
  format: z.literal([1, 2]),
  hero: heroSchema,
  lineage: lineageSchema.optional(),
});

export function readSavedHero(stored: unknown): SavedHero {
  return readStored(schema, stored, 2, 'hero');
}

export function savedHero<Hero extends AnyHero>(hero: Hero): SavedHero<Hero> {
  return { format: formatFor([hero]), hero };
}

export const heroShelf = new Shelf('heroes', readSavedHero);

export const HEROES: DesignKind<SavedHero> = {
  shelf: heroShelf,
  contentOf: ({ hero }) => ({ ...hero, id: undefined }),
  at: (id, saved) => ({ ...saved, hero: { ...saved.hero, id } }),
};

export function nameOfHero({ name }: AnyHero): string {
  return name?.trim() || 'Mystery Hero';
}
