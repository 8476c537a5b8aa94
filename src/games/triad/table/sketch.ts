import { must } from '../../../engine/errors.ts';
import type { Sketch } from '../../../web/tables/table.ts';
import { partsOf } from '../rules/moves.ts';
import type { TriadView } from '../rules/view.ts';

export function sketch(view: TriadView, move: string): Sketch {
  const parts = partsOf(move);
  if (parts.verb === 'pick') return { uses: [], deed: must(view.cards[parts.card]).name };
  return { uses: [`held ${view.turn} ${parts.card}`], to: `cell ${parts.cell}` };
}
