import type { GameInfo } from '../../engine/game.ts';

/** A toy in one of the family's collections, or one of its heroes. */
export type BearerAddress =
  { readonly collection: string; readonly toy: string } | { readonly hero: string };

/** A game's page of the workshop: for the family's own inventions, or for one toy's or hero's powers. */
export function workshopRoute({ id }: Pick<GameInfo, 'id'>, bearer?: BearerAddress): string {
  if (!bearer) return `/workshop/${id}`;
  const parts = 'hero' in bearer ? ['hero', bearer.hero] : ['toy', bearer.collection, bearer.toy];
  return `/workshop/${id}/for/${parts.join('.')}`;
}

/** Reads the last part of such a route. */
export function bearerAt(part: string): BearerAddress {
  const [kind, first = '', toy = ''] = part.split('.');
  return kind === 'hero' ? { hero: first } : { collection: first, toy };
}

/** The toy box, open where this toy or hero is. */
export function toyBoxRoute(bearer: BearerAddress): string {
  return 'hero' in bearer ? '/toys/heroes' : `/toys/of/${bearer.collection}`;
}
