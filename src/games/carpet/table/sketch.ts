import type { Sketch } from '../../../web/tables/table.ts';
import { figureNamed, type CarpetView } from '../rules/index.ts';
import type { CarpetProps } from './carpet-context.ts';
import { hexesOfMove, offerOf, type Offer } from './offers.ts';
import { hexOf } from './pieces.ts';

const DEEDS: Partial<Record<Offer['verb'], string>> = {
  attack: 'Attack',
  teleport: 'Teleport',
  stand: 'Stand up',
  take: 'Pick up',
  give: 'Pass',
  drive: 'Drive',
};

/** Its things are hexes, but for the action points that ending a turn gives up. */
export function sketch(view: CarpetView, move: string): Sketch {
  const { verb, actor, hex } = offerOf(view, move);
  if (actor === null) return { uses: ['points'], deed: 'End turn' };
  const from = hexOf(view, figureNamed(view.turn, actor));
  return { uses: from === null ? [] : [from], to: hex ?? undefined, deed: DEEDS[verb] };
}

export function comparedHexes({ view, compared = [] }: CarpetProps): string[] {
  return [...new Set(compared.flatMap((move) => hexesOfMove(view, move)))];
}
