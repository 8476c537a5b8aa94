// Whatever can be put on the carpet.

import type { Seat } from '../../../engine/game.ts';
import { FURNITURE, type FurnitureId } from '../rules/field/furniture.ts';
import { middleOf } from '../rules/field/layout.ts';
import { NOWHERE, squaredSpan, type Hex } from '../rules/hex.ts';
import { kitOf, type CarpetRules } from '../rules/index.ts';
import type { Scene } from './scene.ts';

/** In the tray, it is at NOWHERE. */
export type Thing = { readonly at: Hex } & (
  | { readonly type: 'furniture'; readonly kind: FurnitureId; readonly turn: number }
  | { readonly type: 'start'; readonly seat: Seat }
  | { readonly type: 'scatter' }
  | { readonly type: 'item'; readonly id: string }
);

/** The turn at which a piece is the right way up to whoever starts at the bottom of the screen. */
export const UPRIGHT = 3;

export function keyOf(thing: Thing): string {
  switch (thing.type) {
    case 'furniture':
      return `${thing.kind} ${thing.at} ${thing.turn}`;
    case 'start':
      return `start ${thing.seat}`;
    case 'scatter':
      return `scatter ${thing.at === NOWHERE}`;
    case 'item':
      return `item ${thing.id} ${thing.at === NOWHERE}`;
  }
}

export function trayOf(rules: CarpetRules): Thing[] {
  const at = NOWHERE;
  const kinds = Object.keys(FURNITURE) as FurnitureId[];
  const items = kitOf(rules).itemIds.map((id): Thing => ({ type: 'item', id, at }));
  return [
    ...kinds.map((kind): Thing => ({ type: 'furniture', kind, turn: UPRIGHT, at })),
    ...(items.length > 0 ? [{ type: 'scatter', at } as const, ...items] : []),
  ];
}

/** The largest come first, so that smaller ones lie on top. */
export function thingsIn({ field, areas }: Scene): Thing[] {
  const { furniture, starts, scatter, items } = field.drawing;
  const sizeOf = (kind: FurnitureId): number => FURNITURE[kind].shape.length;
  return [
    ...furniture
      .toSorted((one, other) => sizeOf(other.kind) - sizeOf(one.kind))
      .map(({ kind, at, turn }): Thing => ({ type: 'furniture', kind, at, turn })),
    ...areas.map((area, seat): Thing => ({
      type: 'start',
      seat,
      at: starts.get(seat) ?? middleOfArea(area) ?? middleOf(field),
    })),
    ...(scatter === null ? [] : [{ type: 'scatter', at: scatter } as const]),
    ...[...items].map(([id, at]): Thing => ({ type: 'item', id, at })),
  ];
}

function middleOfArea(area: readonly Hex[]): Hex | undefined {
  const spread = (from: Hex): number => area.reduce((sum, hex) => sum + squaredSpan(from, hex), 0);
  return area.toSorted((one, other) => spread(one) - spread(other))[0];
}
