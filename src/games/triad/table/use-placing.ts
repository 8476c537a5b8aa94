import { useState } from 'react';
import { useChoosing } from '../../../web/tables/choosing.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import type { TriadTypes } from '../rules/index.ts';
import { partsOf } from '../rules/moves.ts';
import { previewOf, type Preview } from '../rules/stakes.ts';

export interface Placement {
  readonly card: string;
  readonly cell: number;
}

/** What the player has touched so far. */
interface Touched {
  readonly card?: string;
  /** Its place in the hand, which may hold two copies. */
  readonly place?: number;
  /** The cell under the pointer or the focus. */
  readonly over?: number;
  /** The cell that a dragged card would land on. */
  readonly landing?: number;
  /** The cell that was tapped once, when looking first. */
  readonly looked?: number;
}

export interface Placing extends Touched {
  readonly all: readonly Placement[];
  readonly hinted: Placement | null;
  /** What the chosen card would do on each cell that it may go to. */
  readonly previews: ReadonlyMap<number, Preview>;
  /** The cell whose preview is drawn in full. */
  readonly aim: number | undefined;
  /** A first tap on a cell only previews it. */
  readonly lookFirst: boolean;
  readonly setLookFirst: (lookFirst: boolean) => void;
  readonly choose: (card?: string, place?: number) => void;
  readonly touch: (changes: Touched) => void;
}

export interface Triad extends TableProps<TriadTypes> {
  readonly placing: Placing;
}

export function placeMove({ card, cell }: Placement): string {
  return `place ${card} ${cell}`;
}

/** With no card picked up, Escape leaves a preview of the last card where it is. */
function stepBack(touched: Touched): Touched {
  return touched.card === undefined ? touched : {};
}

/** Narrows the legal moves down to a card, and then a cell. */
export function usePlacing(props: TableProps<TriadTypes>): Placing {
  const { view } = props;
  const [lookFirst, setLookFirst] = useState(false);
  const { selection, select, hinted, ...choosing } = useChoosing(props, partsOf, stepBack);

  const all = choosing.all.filter((parts) => parts.verb === 'place');
  const hand = view.seats[view.turn]?.hand ?? [];
  const lastCard = all.length > 0 && hand.length === 1 ? { card: hand[0], place: 0 } : {};
  const touched = { ...selection, ...lastCard };
  const previews = new Map(
    all
      .filter(({ card }) => card === touched.card)
      .map(({ card, cell }) => [cell, previewOf(view, card, cell)]),
  );

  return {
    ...touched,
    all,
    hinted: hinted?.verb === 'place' ? hinted : null,
    previews,
    aim: [touched.landing, touched.over, touched.looked].find(
      (cell) => cell !== undefined && previews.has(cell),
    ),
    lookFirst,
    setLookFirst,
    choose: (card, place) => select({ card, place }),
    touch: (changes) => select((last) => ({ ...last, ...changes })),
  };
}
