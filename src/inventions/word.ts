import type { InventiveState } from './scene.ts';
import { PIECE, type Sort } from './slots.ts';
import { declarer, type Declared } from './vocabulary.ts';

/** How a target is picked from a group. */
export type Pick = 'every' | 'chosen' | 'random' | 'nearest';

/** An entry in a game's dictionary. Several may share an id, if they fit in different places. */
export interface Word extends Declared {
  readonly id: string;
  readonly sort: Sort;
  readonly pick?: Pick;
  /** For a step that leaves a mark: the number or ability that it changes. */
  readonly marks?: string;
  /** For an amount that reads best in two parts: what follows the rest of its step. */
  readonly tail?: string;
  /** An amount that fits only in a comparison, or only outside one. */
  readonly isInline?: boolean;
}

/** Declares a word that every game has. */
export const shared = declarer<InventiveState>();

export function wordsOf(sort: Sort, declared: Readonly<Record<string, Declared>> = {}): Word[] {
  const hasKind = sort === 'target' || sort === 'group';
  return Object.entries(declared).map(([id, word]) => ({
    ...(hasKind && { kind: PIECE }),
    ...word,
    id,
    sort,
  }));
}
