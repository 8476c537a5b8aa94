import type { ComponentType } from 'react';
import type { Game } from '../../engine/game.ts';
import { plainCover, type Titled } from './plain-cover.tsx';
import type { WebTable } from './table.ts';

/** The lid of a game's box: the default export of `games/<id>/table/cover.tsx`. */
export interface Cover {
  /** White text is readable on it. */
  readonly colour: string;
  /** The contents of a 320 by 150 SVG. */
  readonly Art: ComponentType;
}

const covers = import.meta.glob<Cover>('../../games/*/table/cover.tsx', {
  eager: true,
  import: 'default',
});
const tables = import.meta.glob<WebTable>('../../games/*/table/index.ts', { import: 'default' });

export function coverOf(game: Titled): Cover {
  return covers[`../../games/${game.id}/table/cover.tsx`] ?? plainCover(game);
}

/** Every table of a game's own comes with a lesson. The kit's table has none. */
export function hasLesson(game: Pick<Game, 'id'>): boolean {
  return `../../games/${game.id}/table/index.ts` in tables;
}

export async function loadTable(game: Game): Promise<WebTable> {
  const load = tables[`../../games/${game.id}/table/index.ts`];
  return load ? load() : (await import('./kit/kit-table.tsx')).kitTable(game);
}
