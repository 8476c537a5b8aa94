import type { Field, Furnished } from '../rules/field/field.ts';
import { FURNITURE } from '../rules/field/furniture.ts';
import { isSolid } from '../rules/field/paths.ts';
import { hexNamed } from '../rules/index.ts';
import { furnitureEffect } from '../rules/sentences.ts';
import type { CarpetProps, Handling } from './carpet-context.ts';
import { offerOf } from './offers.ts';
import type { Piece } from './pieces.ts';
import { nameOf } from './words.ts';

function furnitureOn({ furniture }: Field, hex: string): Furnished | undefined {
  return furniture.find(({ hexes }) => hexes.includes(hexNamed(hex)));
}

/** What the furniture on a hex does, or why it keeps a figure off. Null if it has no part in that. */
export function explainHex(field: Field, hex: string, visitor: Piece | null): string | null {
  const under = furnitureOn(field, hex);
  const kind = under && FURNITURE[under.kind];
  if (!isSolid(field, hexNamed(hex))) {
    return kind && !visitor ? `${kind.name}. ${furnitureEffect(kind)}` : null;
  }
  if (!kind?.blocksMoving) return 'Furniture shuts that hex in, so no figure can get there.';
  const refusal = visitor && `${nameOf(visitor)} cannot stand on the ${kind.name.toLowerCase()}`;
  return `${refusal ?? kind.name}. ${furnitureEffect(kind)}`;
}

/** Lets furniture answer the taps and drops that fall on it and play nothing. */
export function amongFurniture(
  field: Field,
  handling: Handling,
  { view, hinted, onExplain }: CarpetProps,
): Handling {
  const { chosen, targets } = handling;
  return {
    ...handling,
    tapHex(hex) {
      const isPointedAt = hinted !== null && offerOf(view, hinted).hex === hex;
      const words = explainHex(field, hex, targets.size > 0 ? chosen : null);
      if (words === null || targets.has(hex) || isPointedAt) handling.tapHex(hex);
      else onExplain(words);
    },
    drop(piece, hex) {
      // A fallen toy is stood up by a drag to anywhere.
      const words = piece.prone ? null : explainHex(field, hex, piece);
      if (words === null) handling.drop(piece, hex);
      else onExplain(words);
    },
  };
}
