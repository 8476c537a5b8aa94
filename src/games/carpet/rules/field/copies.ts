// The same furniture for every side.

import { must } from '../../../../engine/errors.ts';
import { NOWHERE, shifted, turned, type FloorSize, type Hex } from '../hex.ts';
import { FURNITURE, hexesUnder, TURNS, type Furnishing, type FurnitureId } from './furniture.ts';
import { imagesOf } from './layout.ts';

/**
 * A piece, and then what is the same to each other side. One that lies evenly between two sides
 * serves both. Null if any would be off the floor.
 */
export function copiesOf(floor: FloorSize, sides: number, piece: Furnishing): Furnishing[] | null {
  const images = hexesUnder(floor, piece)?.map((hex) => imagesOf(floor, sides, hex));
  if (!images || images.flat().includes(NOWHERE)) return null;

  const copies = [piece];
  for (let seat = 1; seat < sides; seat++) {
    const hexes = images.map((bySeat) => must(bySeat[seat]));
    if (copies.some((copy) => liesOn(floor, copy, hexes))) continue;
    copies.push(furnishingOn(floor, piece.kind, hexes));
  }
  return copies;
}

/** Whether a piece covers exactly these hexes. */
export function liesOn(floor: FloorSize, piece: Furnishing, hexes: readonly Hex[]): boolean {
  const under = hexesUnder(floor, piece);
  return under?.length === hexes.length && under.every((hex) => hexes.includes(hex));
}

function furnishingOn(floor: FloorSize, kind: FurnitureId, hexes: readonly Hex[]): Furnishing {
  const ways = Array.from({ length: TURNS }, (_, turn) =>
    FURNITURE[kind].shape.map((part) => {
      const backToItsOwnHex = turned(part, turn + TURNS / 2);
      return { kind, turn, at: shifted(floor, must(hexes[0]), backToItsOwnHex) };
    }),
  );
  return must(ways.flat().find((way) => way.at !== NOWHERE && liesOn(floor, way, hexes)));
}
