import type { Seat } from '../../../../engine/game.ts';
import type { Names } from '../../../../engine/names.ts';
import type { Cell } from '../../../../kit/board.ts';
import { labelOf, type Site } from '../../../../kit/layout.ts';
import type { NoteZone } from '../../../../kit/zones/values.ts';
import type { Tabletop } from '../context.ts';
import { seenAt } from '../game.ts';

/** A note that names a cell. */
export interface CellMark {
  readonly cell: Cell;
  readonly owner: Seat | null;
  readonly label: string;
}

/** A seat's note marks a shared board or its own, and a shared note marks every seat's. */
export function marksOn(board: Site, { sites, view }: Tabletop): CellMark[] {
  return sites.flatMap((site) => {
    const { owner, zone } = site;
    const isElsewhere = owner !== null && board.owner !== null && owner !== board.owner;
    if ((zone as NoteZone).cellOn !== board.name || isElsewhere) return [];
    const cells = [seenAt(view, site)].flat().filter((cell) => typeof cell === 'number');
    return cells.map((cell) => ({ cell, owner, label: labelOf(site) }));
  });
}

export function markInWords({ owner, label }: CellMark, names: Names): string {
  return owner === null ? label : `${names.whose(owner)} ${label}`;
}
