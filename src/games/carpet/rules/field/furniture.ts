// What can lie on the carpet. Records name these, so a released shape or effect never changes.

import { shifted, turned, NOWHERE } from '../hex.ts';
import type { FloorSize, Hex, Offset } from '../hex.ts';

export const TURNS = 6;
/** What cover adds to the roll that hits a figure. */
export const COVER = 1;

export interface FurnitureKind {
  readonly name: string;
  /** The hexes that it covers, from its own. Each shape is its own mirror image. */
  readonly shape: readonly Offset[];
  readonly blocksMoving: boolean;
  readonly blocksShooting: boolean;
  /** Against shots: for a figure that stands on it, or for one that touches it on the far side. */
  readonly cover: 'on' | 'behind' | null;
}

/** Each row of a shape: how far down it is, and its first and last hex across. */
function rows(...spans: readonly (readonly [number, number, number])[]): Offset[] {
  return spans.flatMap(([down, first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => ({ across: first + index, down })),
  );
}

const WALL = { blocksMoving: true, blocksShooting: true, cover: null } as const;

export const FURNITURE = {
  cushion: {
    name: 'Cushion',
    shape: rows([0, 0, 1], [1, -1, 0]),
    blocksMoving: true,
    blocksShooting: false,
    cover: 'behind',
  },
  book: { name: 'Book', shape: rows([0, 0, 1]), ...WALL },
  leg: { name: 'Table leg', shape: rows([0, 0, 0]), ...WALL },
  // Only its four legs are in the way.
  table: {
    name: 'Glass table',
    shape: rows([-1, -1, -1], [-1, 2, 2], [1, -2, -2], [1, 1, 1]),
    ...WALL,
  },
  sofa: { name: 'Sofa', shape: rows([0, -1, 2], [1, -1, 1]), ...WALL },
  bricks: {
    name: 'Toy bricks',
    shape: rows([0, 0, 1], [1, 0, 0]),
    blocksMoving: true,
    blocksShooting: false,
    cover: null,
  },
  blanket: {
    name: 'Blanket',
    shape: rows([-1, 0, 1], [0, -1, 1], [1, -1, 0]),
    blocksMoving: false,
    blocksShooting: false,
    cover: 'on',
  },
  curtain: {
    name: 'Curtain',
    shape: rows([0, -1, 1]),
    blocksMoving: false,
    blocksShooting: true,
    cover: null,
  },
} as const satisfies Record<string, FurnitureKind>;

export type FurnitureId = keyof typeof FURNITURE;

export interface Furnishing {
  readonly kind: FurnitureId;
  readonly at: Hex;
  /** Sixths of a full turn about `at`, clockwise when the rows run down the page. */
  readonly turn: number;
}

/** Null if any of it would be off the floor. */
export function hexesUnder(floor: FloorSize, { kind, at, turn }: Furnishing): Hex[] | null {
  const hexes = FURNITURE[kind].shape.map((offset) => shifted(floor, at, turned(offset, turn)));
  return hexes.includes(NOWHERE) ? null : hexes;
}
