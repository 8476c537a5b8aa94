// The battlefields that come with the game. Records name them, so a released one never changes.

import { must } from '../../../../engine/errors.ts';
import { NOWHERE, shifted, type Hex } from '../hex.ts';
import { furnishingOn, hexesUnder, type Furnishing, type FurnitureId } from './furniture.ts';
import { imagesOf, middleOf, type Layout } from './layout.ts';

/** `x` and `y` run from −1 to 1 across and along the floor. Every side gets its own copy. */
type Placing = readonly [kind: FurnitureId, x: number, y: number, turn?: number];

interface Room {
  readonly label: string;
  readonly placings: readonly Placing[];
}

export const OPEN_FLOOR = 'open';

export const ROOMS: Readonly<Record<string, Room>> = {
  [OPEN_FLOOR]: { label: 'Open carpet', placings: [] },
  'living-room': {
    label: 'Living room',
    placings: [
      ['sofa', -0.7, -0.55],
      ['cushion', 0.5, -0.4],
      ['leg', -0.35, -0.17],
      ['leg', 0.35, -0.17],
      ['book', 0.1, -0.65, 1],
    ],
  },
  'pillow-fort': {
    label: 'Pillow fort',
    placings: [
      ['cushion', -0.55, -0.5],
      ['cushion', 0.45, -0.5],
      ['blanket', 0, -0.62],
      ['curtain', -0.7, -0.17],
    ],
  },
  'messy-bedroom': {
    label: 'Messy bedroom',
    placings: [
      ['book', -0.1, -0.3],
      ['bricks', -0.7, -0.35],
      ['bricks', 0.2, -0.6, 1],
      ['blanket', 0.7, -0.3],
      ['book', -0.5, -0.67, 2],
    ],
  },
};

/** A room's furniture on any floor. A piece is left out for all if it does not fit for one. */
export function furnish({ placings }: Room, layout: Layout): Furnishing[] {
  const taken = new Set(layout.homes.flat());
  return placings.flatMap((placing) => {
    const copies = copiesOf(placing, layout);
    const hexes = copies.flat();
    const fits = hexes.every((hex) => hex !== NOWHERE && !taken.has(hex));
    if (!fits || new Set(hexes).size < hexes.length) return [];
    for (const hex of hexes) taken.add(hex);
    return copies.map((copy) => furnishingOn(placing[0], copy));
  });
}

function copiesOf([kind, x, y, turn = 0]: Placing, layout: Layout): Hex[][] {
  const down = Math.round(y * (layout.rows >> 1));
  const across = Math.round(x * (layout.columns >> 1) - down / 2);
  const at = shifted(layout, middleOf(layout), { across, down });
  const hexes = at === NOWHERE ? null : hexesUnder(layout, { kind, at, turn });
  if (!hexes) return [];
  const images = hexes.map((hex) => imagesOf(layout, layout.sides, hex));
  return layout.homes.map((_, seat) => images.map((bySeat) => must(bySeat[seat])));
}
