// The battlefields that come with the game. Records name them, so a released one never changes.

import { must } from '../../../../engine/errors.ts';
import { NOWHERE, shifted, type FloorSize } from '../hex.ts';
import { copiesOf } from './copies.ts';
import { hexesUnder, type Furnishing, type FurnitureId } from './furniture.ts';
import { floorFor, middleOf, type Layout } from './layout.ts';

/** From the middle of the floor: `x` in hex widths, and `y` in rows. Every side gets a copy. */
type Placing = readonly [kind: FurnitureId, x: number, y: number, turn?: number];
/** By the number of sides. */
type Plans = Readonly<Record<number, readonly Placing[]>>;

interface Room {
  readonly label: string;
  readonly small?: Plans;
  readonly large?: Plans;
}

/** The floors that the plans were drawn on, for two sides. On any other they are stretched. */
const DRAWN_ON = { small: { columns: 9, rows: 15 }, large: { columns: 13, rows: 25 } };
const LEAST_LARGE = { columns: 11, rows: 21 };

export const OPEN_FLOOR = 'open';

// prettier-ignore
export const ROOMS: Readonly<Record<string, Room>> = {
  [OPEN_FLOOR]: { label: 'Open carpet' },
  'living-room': {
    label: 'Living room',
    small: {
      2: [['table', 0, 0], ['sofa', -3, -4], ['cushion', 2.5, -5, 1]],
      3: [['sofa', 1, -6], ['blanket', 0, 0], ['leg', -1.5, -3]],
      4: [['table', 0, 0], ['sofa', -0.5, -5], ['cushion', -5, 0, 2]],
    },
    large: {
      2: [['table', 0, 0], ['sofa', -4.5, -7], ['cushion', 1.5, -7, 1], ['book', -5, -2, 5], ['blanket', 4.5, -3]],
      3: [['sofa', 1.5, -9], ['table', 1.5, -5], ['cushion', -3.5, -5, 1], ['book', 7, -10, 1], ['blanket', 0, 0]],
      4: [['table', 0, 0], ['sofa', -0.5, -7], ['cushion', -4.5, -5], ['blanket', -7, 0], ['book', -11, 0], ['leg', -2.5, -11]],
    },
  },
  'pillow-fort': {
    label: 'Pillow fort',
    small: {
      2: [['cushion', -2.5, -3, 5], ['cushion', 2, -4, 1], ['blanket', 0, 0]],
      3: [['cushion', 1, -4, 2], ['curtain', 3, -6, 2], ['blanket', 0, 0]],
      4: [['cushion', -5, 0, 2], ['curtain', 0, -4], ['blanket', 0, -6]],
    },
    large: {
      2: [['cushion', -3, -6, 1], ['cushion', 3.5, -7, 1], ['blanket', 0, -8], ['curtain', 0, -4], ['blanket', -5, 0]],
      3: [['cushion', -6, -6], ['cushion', -1, -8, 2], ['curtain', 4, -8, 2], ['blanket', -2.5, -5], ['blanket', 0, 0]],
      4: [['cushion', -8, -4, 1], ['cushion', -3.5, -7], ['curtain', -9, 0], ['blanket', 0, -10], ['blanket', 0, 0], ['curtain', 0, -4]],
    },
  },
  'messy-bedroom': {
    label: 'Messy bedroom',
    small: {
      2: [['book', -0.5, -3], ['bricks', -4, -4], ['leg', 3, -4], ['leg', -3, 0]],
      3: [['book', -1.5, -3], ['bricks', 1, -6], ['leg', 4, -4]],
      4: [['book', -5, 0], ['bricks', -0.5, -5], ['leg', -7, 0]],
    },
    large: {
      2: [['book', -0.5, -3], ['bricks', -4.5, -5], ['bricks', 1, -8, 1], ['blanket', 4, -4], ['book', -3, -8, 2], ['leg', 5, -8], ['leg', -4, 0]],
      3: [['book', -2.5, -5, 5], ['bricks', -1, -8], ['bricks', -7, -6, 1], ['blanket', 3, -6], ['book', 4, -10, 1], ['leg', 1, -4]],
      4: [['book', -4, -4, 5], ['bricks', -0.5, -5], ['bricks', -9, -4], ['blanket', -6, 0], ['book', -3, -8, 1], ['leg', 0, -10]],
    },
  },
};

/** A room's furniture on any floor. A piece is left out for all if it does not fit for one. */
export function furnish(room: Room, layout: Layout): Furnishing[] {
  const isLarge = layout.columns >= LEAST_LARGE.columns && layout.rows >= LEAST_LARGE.rows;
  const size = isLarge ? 'large' : 'small';
  const drawnOn = floorFor(DRAWN_ON[size], layout.sides);
  const taken = new Set(layout.homes.flat());

  return (room[size]?.[layout.sides] ?? []).flatMap((placing) => {
    const piece = stretched(placing, drawnOn, layout);
    const copies = (piece.at !== NOWHERE && copiesOf(layout, layout.sides, piece)) || [];
    const hexes = copies.flatMap((copy) => must(hexesUnder(layout, copy)));
    if (hexes.some((hex) => taken.has(hex)) || new Set(hexes).size < hexes.length) return [];
    for (const hex of hexes) taken.add(hex);
    return copies;
  });
}

/** A piece on a middle line stays on it, or its copies would lie on one another. */
function stretched(placing: Placing, drawnOn: FloorSize, floor: FloorSize): Furnishing {
  const [kind, x, y, turn = 0] = placing;
  const inPairs = 2 * Math.round((y * (floor.rows / drawnOn.rows - 1)) / 2);
  const down = y + inPairs;
  const aside = x + Math.round(Math.trunc(x) * (floor.columns / drawnOn.columns - 1));
  return { kind, turn, at: shifted(floor, middleOf(floor), { across: aside - down / 2, down }) };
}
