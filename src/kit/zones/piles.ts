// Zones that hold cards.

import * as z from 'zod';
import { refusePosition } from '../../engine/position.ts';
import { nearest, quote } from '../../engine/words.ts';
import { Board, Shape } from '../board.ts';
import type { Card, Catalogue } from '../cards.ts';
import { checkDetails, fault } from '../fault.ts';
import {
  copyList,
  type Context,
  type Hideable,
  type PileView,
  type Size,
  type Zone,
} from './zone.ts';

export interface PileZone<C = unknown> extends Zone<unknown[], PileView, readonly string[]> {
  readonly kind: 'pile' | 'hand';
  readonly cards: readonly (C & Card)[];
}

const PILE_DETAILS = ['cards', 'seenBy', 'label'];

const ids = z.array(z.string().max(100)).max(1000);

/** Face up, it keeps its order, with the top card last. Otherwise it has none: draw from it. */
export function pile<C extends Card = never>(
  details: Hideable & { readonly cards?: readonly C[] } = {},
): PileZone<NoInfer<C>> {
  checkDetails('pile()', details, PILE_DETAILS);
  const { cards = [], seenBy = 'everybody', label } = details;
  if (!Array.isArray(details.cards ?? [])) fault(`"cards" must be a list, not ${quote(cards)}.`);
  return {
    kind: 'pile',
    label,
    seenBy,
    cards,
    create(catalogue) {
      const held = cards.map((card) => catalogue.withId(card.id));
      return this.kind === 'hand' || seenBy !== 'everybody' ? catalogue.sort(held) : held;
    },
    copy: copyList,
    pilesIn: (held) => [held],
    show: (held, sight) => sight.pile(held),
    guess(seen, dealer, blank) {
      dealer.pile(blank, seen);
      return blank;
    },
    schema: ids,
    write: (held, { catalogue }) => catalogue.idsOf(held),
    read: readCards,
  };
}

/** Cards that are kept sorted, and that only their owner sees unless you say otherwise. */
export function hand<C extends Card = never>(
  details: Hideable & { readonly cards?: readonly C[] } = {},
): PileZone<NoInfer<C>> {
  checkDetails('hand()', details, PILE_DETAILS);
  return { ...pile({ seenBy: 'owner', ...details }), kind: 'hand' };
}

function readCards(listed: readonly string[], { catalogue }: Context, path: string): unknown[] {
  return listed.map((id, place) => readCard(catalogue, id, `${path}.${place}`));
}

/** The card that a position names. */
export function readCard<C>(catalogue: Catalogue<C>, id: string, path: string, verb = 'is'): C {
  const card = catalogue.find(id);
  if (card !== undefined) return card;
  const closest = nearest(id, catalogue.ids);
  const hint = closest === undefined ? '' : ` (the nearest is ${quote(closest)})`;
  return refusePosition(path, `${verb} ${quote(id)}, which is not in cards${hint}`);
}

export interface SpreadZone extends Zone<
  Board<unknown[]>,
  readonly PileView[],
  readonly (readonly string[])[]
> {
  readonly kind: 'spread';
  readonly shape: Shape;
  /** A table turns a shown card face down again, so that people must remember it. */
  readonly fromMemory: boolean;
}

/** Cards laid out in rows: a grid with a pile on each cell. */
export function spread(details: Hideable & Size & { readonly fromMemory?: boolean }): SpreadZone {
  checkDetails('spread()', details, ['columns', 'rows', 'seenBy', 'fromMemory', 'label']);
  const { columns, rows, seenBy = 'everybody', label, fromMemory = false } = details;
  const shape = new Shape(columns, rows);
  const boardOf = (piles: unknown[][]): Board<unknown[]> => new Board(shape, piles);
  return {
    kind: 'spread',
    label,
    seenBy,
    shape,
    fromMemory,
    create: () => boardOf(shape.cells.map(() => [])),
    copy: (board) => boardOf(board.contents.map(copyList)),
    pilesIn: (board) => board.contents,
    show: (board, sight) => board.contents.map((held) => sight.pile(held)),
    guess(seen, dealer, blank) {
      seen.forEach((held, cell) => dealer.pile(blank.at(cell), held));
      return blank;
    },
    schema: z.array(ids).length(shape.cells.length),
    write: (board, { catalogue }) => board.contents.map((held) => catalogue.idsOf(held)),
    read: (piles, game, path) =>
      boardOf(piles.map((held, cell) => readCards(held, game, `${path}.${cell}`))),
  };
}
