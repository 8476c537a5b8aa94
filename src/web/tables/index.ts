import type { ComponentType } from 'react';
import { must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { WebTable } from './table.ts';

/** The lid of a game's box: the default export of `games/<id>/table/cover.tsx`. */
export interface Cover {
  /** One of the paints. */
  readonly colour: string;
  /** The contents of a 320 by 150 SVG. */
  readonly Art: ComponentType;
}

const covers = import.meta.glob<Cover>('../../games/*/table/cover.tsx', {
  eager: true,
  import: 'default',
});
const tables = import.meta.glob<WebTable>('../../games/*/table/index.ts', { import: 'default' });

export function coverOf(game: Pick<Game, 'id'>): Cover {
  return must(covers[`../../games/${game.id}/table/cover.tsx`]);
}

export function loadTable(game: Game): Promise<WebTable> {
  return must(tables[`../../games/${game.id}/table/index.ts`])();
}
