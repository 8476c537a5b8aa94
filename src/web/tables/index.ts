import type { ComponentType } from 'react';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { PlainCover } from './cover-parts.tsx';
import type { WebTable } from './table.ts';

/** The lid of a game's box: the default export of `games/<id>/table/cover.tsx`. */
export interface Cover {
  /** One of the paints. */
  readonly colour: string;
  /** The contents of a 320 by 150 SVG. */
  readonly Art: ComponentType;
}

const PLAIN_COVER: Cover = { colour: 'var(--orange)', Art: PlainCover };

const covers = import.meta.glob<Cover>('../../games/*/table/cover.tsx', {
  eager: true,
  import: 'default',
});
const tables = import.meta.glob<WebTable>('../../games/*/table/index.ts', { import: 'default' });

export function coverOf(game: Pick<Game, 'id'>): Cover {
  return covers[`../../games/${game.id}/table/cover.tsx`] ?? PLAIN_COVER;
}

export async function loadTable(game: Game): Promise<WebTable> {
  const load = tables[`../../games/${game.id}/table/index.ts`];
  return load ? load() : refuse('unknown-game', `${game.name} has no table in the app.`);
}
