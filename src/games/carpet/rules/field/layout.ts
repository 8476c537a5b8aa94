// The bare floor for two, three or four sides: its size, where each lines up, and where items lie.

import { must } from '../../../../engine/errors.ts';
import { distance, hexAt, hexesOf, NOWHERE, offsetFrom, shifted } from '../hex.ts';
import { squaredSpan, turned, type FloorSize, type Hex, type Offset } from '../hex.ts';

export const MOST_SIDES = 4;
export const HOME_ROWS = 2;
export const ITEM_ROWS = 3;

/** With three or four sides: how far the floor reaches from its middle, at the least and the most. */
const REACH = { least: 6, most: 12 };
/** With three or four sides. It holds the largest team. */
const HOME_HEXES = 16;

export interface Layout extends FloorSize {
  readonly sides: number;
  /** By seat. */
  readonly homes: readonly (readonly Hex[])[];
  readonly itemHexes: readonly Hex[];
}

type Symmetry = (offset: Offset) => Offset;

const turning =
  (sixths: number): Symmetry =>
  (offset) =>
    turned(offset, sixths);
const leftToRight: Symmetry = ({ across, down }) => ({ across: -across - down, down });
const endToEnd: Symmetry = ({ across, down }) => ({ across: across + down, down: -down });

/** For each number of sides, what carries seat 0's part of the floor to each seat's. */
const SYMMETRIES: Readonly<Record<number, readonly Symmetry[]>> = {
  2: [turning(0), turning(3)],
  3: [turning(0), turning(2), turning(4)],
  4: [turning(0), leftToRight, turning(3), endToEnd],
};

export function middleOf({ columns, rows }: FloorSize): Hex {
  return hexAt(columns >> 1, rows >> 1);
}

/** By seat, the hex that is to each side what `hex` is to seat 0; or NOWHERE if that is off the floor. */
export function imagesOf(floor: FloorSize, sides: number, hex: Hex): Hex[] {
  const middle = middleOf(floor);
  const offset = offsetFrom(middle, hex);
  return must(SYMMETRIES[sides]).map((symmetry) => shifted(floor, middle, symmetry(offset)));
}

function reachOf({ rows }: FloorSize): number {
  return Math.min(Math.max(rows >> 1, REACH.least), REACH.most);
}

/** Three or four sides need a floor as wide as it is long, to be equally far from the middle. */
export function floorFor(asked: FloorSize, sides: number): FloorSize {
  const least = sides > 2 ? 2 * reachOf(asked) + 1 : 0;
  return { columns: Math.max(asked.columns, least), rows: Math.max(asked.rows, least) };
}

/** `floor` is one that `floorFor` gave. */
export function layoutOf(floor: FloorSize, sides: number, wideScatter = false): Layout {
  const { columns, rows } = floor;
  const areas =
    sides === 2 ? atEachEnd(floor, wideScatter) : roundTheEdge(floor, sides, wideScatter);
  return { columns, rows, sides, ...areas };
}

/** Between two sides, how many rows the items lie on. It is odd, so that both are as near. */
export function itemRowsOf(rows: number, wideScatter: boolean): number {
  return wideScatter ? (rows >> 1) | 1 : ITEM_ROWS;
}

type Areas = Pick<Layout, 'homes' | 'itemHexes'>;

function atEachEnd(floor: FloorSize, wideScatter: boolean): Areas {
  const itemRows = itemRowsOf(floor.rows, wideScatter);
  const band = (first: number, rows: number): Hex[] => hexesOf(floor, first, first + rows - 1);
  return {
    homes: [band(0, HOME_ROWS), band(floor.rows - HOME_ROWS, HOME_ROWS)],
    itemHexes: band((floor.rows - itemRows) / 2, itemRows),
  };
}

function roundTheEdge(floor: FloorSize, sides: number, wideScatter: boolean): Areas {
  const reach = reachOf(floor);
  const middle = middleOf(floor);
  const back = sides === 3 ? reach : Math.ceil(0.75 * reach);
  const corner = shifted(floor, middle, { across: sides === 3 ? 0 : -(back >> 1), down: -back });

  const first = hexesOf(floor)
    .filter((hex) => !imagesOf(floor, sides, hex).includes(NOWHERE))
    .sort((one, other) => squaredSpan(corner, one) - squaredSpan(corner, other))
    .slice(0, HOME_HEXES)
    .map((hex) => imagesOf(floor, sides, hex));
  const homes = Array.from({ length: sides }, (_, seat) =>
    first.map((images) => must(images[seat])).sort((one, other) => one - other),
  );
  // Spread wide, the best items lie nearest to a side by luck, and not by its place in the order.
  const spread = reach > 8 || wideScatter ? sides + 1 : 2;
  return { homes, itemHexes: hexesOf(floor).filter((hex) => distance(hex, middle) <= spread) };
}
