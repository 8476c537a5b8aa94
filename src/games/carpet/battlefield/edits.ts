// Putting things on the carpet and taking them off. Each edit gives a new drawing.

import { must } from '../../../engine/errors.ts';
import { copiesOf, liesOn } from '../rules/field/copies.ts';
import type { Drawing } from '../rules/field/drawing.ts';
import { FURNITURE, hexesUnder, type Furnishing } from '../rules/field/furniture.ts';
import { imagesOf, middleOf } from '../rules/field/layout.ts';
import { distance, hexesOf, NOWHERE, squaredSpan, type FloorSize, type Hex } from '../rules/hex.ts';
import type { Thing } from './things.ts';

/** How many hexes aside a thing may slide to find room. */
const SNAP = 2;

export interface Edit {
  readonly drawing: Drawing;
  /** Where it has come to lie. */
  readonly thing: Thing;
}

const floorOf = ({ size }: Drawing): FloorSize => must(size);

/** With `mirrored`, a piece's copies go too. A starting area goes back to its usual place. */
export function without(drawing: Drawing, thing: Thing, mirrored: boolean): Drawing {
  switch (thing.type) {
    case 'furniture': {
      if (thing.at === NOWHERE) return drawing;
      const floor = floorOf(drawing);
      const copies = (mirrored && copiesOf(floor, drawing.sides, thing)) || [thing];
      const isCopy = (piece: Furnishing): boolean =>
        piece.kind === thing.kind &&
        // One that hangs over the edge covers no hexes to know it by.
        ((piece.at === thing.at && piece.turn === thing.turn) ||
          copies.some((copy) => liesOn(floor, piece, hexesUnder(floor, copy) ?? [])));
      return { ...drawing, furniture: drawing.furniture.filter((piece) => !isCopy(piece)) };
    }
    case 'start': {
      const others = [...drawing.starts].filter(([seat]) => !mirrored && seat !== thing.seat);
      return { ...drawing, starts: new Map(others) };
    }
    case 'scatter':
      return { ...drawing, scatter: null };
    case 'item':
      return { ...drawing, items: new Map([...drawing.items].filter(([id]) => id !== thing.id)) };
  }
}

/** Puts a thing that is not in the drawing on `thing.at`, or as near as it fits. Null if it does not. */
export function withNear(
  drawing: Drawing,
  thing: Thing,
  mirrored: boolean,
  snap = SNAP,
): Edit | null {
  const nearestFirst = hexesOf(floorOf(drawing))
    .filter((hex) => distance(hex, thing.at) <= snap)
    .sort((one, other) => squaredSpan(thing.at, one) - squaredSpan(thing.at, other));
  for (const at of nearestFirst) {
    const changed = withExactly(drawing, { ...thing, at }, mirrored);
    if (changed) return { drawing: changed, thing: { ...thing, at } };
  }
  return null;
}

function withExactly(drawing: Drawing, thing: Thing, mirrored: boolean): Drawing | null {
  switch (thing.type) {
    case 'furniture':
      return withFurniture(drawing, thing, mirrored);
    case 'start':
      return withStart(drawing, thing.seat, thing.at, mirrored);
    case 'scatter':
      return { ...drawing, scatter: thing.at };
    case 'item': {
      const taken = [
        ...drawing.items.values(),
        ...hexesUnderAll(drawing, drawing.furniture.filter(isSolid)),
      ];
      if (taken.includes(thing.at)) return null;
      return { ...drawing, items: new Map(drawing.items).set(thing.id, thing.at) };
    }
  }
}

const isSolid = ({ kind }: Furnishing): boolean => FURNITURE[kind].blocksMoving;

function hexesUnderAll(drawing: Drawing, furniture: readonly Furnishing[]): Hex[] {
  return furniture.flatMap((piece) => hexesUnder(floorOf(drawing), piece) ?? []);
}

function withFurniture(drawing: Drawing, piece: Furnishing, mirrored: boolean): Drawing | null {
  const floor = floorOf(drawing);
  const copies = mirrored ? copiesOf(floor, drawing.sides, piece) : [piece];
  if (!copies || !hexesUnder(floor, piece)) return null;

  const hexes = hexesUnderAll(drawing, copies);
  const taken = new Set(hexesUnderAll(drawing, drawing.furniture));
  if (isSolid(piece)) for (const hex of drawing.items.values()) taken.add(hex);
  if (new Set(hexes).size < hexes.length || hexes.some((hex) => taken.has(hex))) return null;
  return { ...drawing, furniture: [...drawing.furniture, ...copies] };
}

function withStart(drawing: Drawing, seat: number, at: Hex, mirrored: boolean): Drawing | null {
  const floor = floorOf(drawing);
  const { sides } = drawing;
  let starts = new Map(drawing.starts).set(seat, at);
  if (mirrored) {
    const images = imagesOf(floor, sides, at);
    if (images.includes(NOWHERE)) return null;
    const bySeat = images.map((first) => imagesOf(floor, sides, first));
    starts = new Map(must(bySeat.find((hexes) => hexes[seat] === at)).entries());
  }
  // Once every side is placed, items would otherwise lie in a band, as for two sides.
  const needsMiddle = sides > 2 && starts.size === sides;
  return { ...drawing, starts, scatter: drawing.scatter ?? (needsMiddle ? middleOf(floor) : null) };
}
