// The floor as it is played on: the layout for so many sides, with a battlefield laid over it.

import { must } from '../../../../engine/errors.ts';
import { own } from '../../../../engine/input.ts';
import {
  carried,
  centreOf,
  columnOf,
  distance,
  floorSpan,
  hexAt,
  hexesOf,
  hexName,
  rowOf,
} from '../hex.ts';
import type { FloorSize, Hex } from '../hex.ts';
import { BLANK_DRAWING, readDrawing, type Drawing } from './drawing.ts';
import { refuseFault, refuseField, type OnFault } from './faults.ts';
import { FURNITURE, hexesUnder, type Furnishing } from './furniture.ts';
import { floorFor, layoutOf, middleOf, type Layout } from './layout.ts';
import { isSolid, stepsFrom, terrainOf, UNREACHABLE, type Terrain } from './paths.ts';
import { furnish, ROOMS } from './shipped.ts';

/** How far a starting area or the items' area that has been moved spreads from its middle. */
export const AREA_RADIUS = 2;

export interface FieldRules extends FloorSize {
  readonly battlefield: string;
  readonly wideScatter: boolean;
}

export interface Furnished extends Furnishing {
  readonly hexes: readonly Hex[];
}

/** A direction of length 1: `x` along the rows, and `y` down them. */
export interface Facing {
  readonly x: number;
  readonly y: number;
}

/** Its homes and item hexes leave out whatever cannot be walked to. */
export interface Field extends Layout, Terrain {
  /** The battlefield, with its hexes as they are on this floor. */
  readonly drawing: Drawing;
  /** By seat, from its home to the middle. Empty when two sides face each other from the ends. */
  readonly facings: readonly Facing[];
  readonly furniture: readonly Furnished[];
  /** The furniture that blocks shooting, and that which gives cover. */
  readonly screens: readonly Furnished[];
  readonly shelters: readonly Furnished[];
}

// A bot rebuilds the state from its view for every move.
const known = new WeakMap<FieldRules, Field[]>();

/** Refuses a battlefield whose furniture does not fit, or that traps a side or an item. */
export function fieldOf(rules: FieldRules, sides: number): Field {
  const bySides = known.get(rules) ?? [];
  known.set(rules, bySides);
  return (bySides[sides] ??= buildField(rules, sides, refuseFault));
}

export function drawingIn({ battlefield }: FieldRules): Drawing {
  return own(ROOMS, battlefield) ? BLANK_DRAWING : readDrawing(battlefield);
}

/** If `onFault` returns, the field is fit to be looked at but not to be played on. */
export function buildField(rules: FieldRules, sides: number, onFault: OnFault): Field {
  const { layout, drawing } = arrange(rules, sides);
  const furniture = laidOut(layout, drawing.furniture, onFault);
  const homes = homesOf(layout, drawing);
  const terrain = walkable(layout, furniture, homes, onFault);
  const isOpen = (hex: Hex): boolean => !isSolid(terrain, hex);

  for (const [id, at] of drawing.items) {
    if (!isOpen(at)) onFault({ type: 'lost-item', id, at });
  }
  const spoken = new Set([...homes.flat(), ...drawing.items.values()]);
  const scatter = drawing.scatter === null ? layout.itemHexes : areaRound(layout, drawing.scatter);
  return {
    ...terrain,
    sides,
    homes: homes.map((home) => home.filter(isOpen)),
    itemHexes: scatter.filter((hex) => isOpen(hex) && !spoken.has(hex)),
    drawing,
    facings:
      sides > 2 || drawing.starts.size > 0 ? homes.map((home) => facingOf(layout, home)) : [],
    furniture,
    screens: furniture.filter(({ kind }) => FURNITURE[kind].blocksShooting),
    shelters: furniture.filter(({ kind }) => FURNITURE[kind].cover !== null),
  };
}

/** The floor grows to hold a drawing, and for more sides unless it places them all. */
export function arrange(rules: FieldRules, sides: number): { layout: Layout; drawing: Drawing } {
  const drawn = drawingIn(rules);
  const asked = {
    columns: Math.max(rules.columns, drawn.size?.columns ?? 0),
    rows: Math.max(rules.rows, drawn.size?.rows ?? 0),
  };
  const placesAll = Array.from({ length: sides }).every((_, seat) => drawn.starts.has(seat));
  const floor = placesAll ? asked : floorFor(asked, sides);
  const layout = { ...layoutOf(floor, placesAll ? 2 : sides, rules.wideScatter), sides };

  const room = own(ROOMS, rules.battlefield);
  const drawing = room
    ? { ...drawn, furniture: furnish(room, layout) }
    : centred(drawn, drawn.size ?? asked, floor);
  return { layout, drawing: { ...drawing, size: floor, sides } };
}

function centred(drawing: Drawing, drawnOn: FloorSize, floor: FloorSize): Drawing {
  const moved = (hex: Hex): Hex => {
    if (columnOf(hex) >= drawnOn.columns || rowOf(hex) >= drawnOn.rows) {
      refuseField(`${hexName(hex)} is off the floor, which runs from ${floorSpan(drawnOn)}`);
    }
    return carried(floor, hex, hexAt(0, 0), corner);
  };
  // By an even number of rows, so that each row keeps its stagger.
  const corner = hexAt(
    columnOf(middleOf(floor)) - columnOf(middleOf(drawnOn)),
    ((floor.rows - drawnOn.rows) >> 1) & ~1,
  );
  const allMoved = <Key>(places: ReadonlyMap<Key, Hex>): Map<Key, Hex> =>
    new Map([...places].map(([key, hex]) => [key, moved(hex)]));
  return {
    ...drawing,
    furniture: drawing.furniture.map((piece) => ({ ...piece, at: moved(piece.at) })),
    starts: allMoved(drawing.starts),
    scatter: drawing.scatter === null ? null : moved(drawing.scatter),
    items: allMoved(drawing.items),
  };
}

function laidOut(
  floor: FloorSize,
  furniture: readonly Furnishing[],
  onFault: OnFault,
): Furnished[] {
  const covering = new Map<Hex, Furnishing>();
  return furniture.map((piece) => {
    const hexes = hexesUnder(floor, piece) ?? [];
    if (hexes.length === 0) onFault({ type: 'overhang', piece });
    for (const hex of hexes) {
      const under = covering.get(hex);
      if (under) onFault({ type: 'overlap', piece, under });
      covering.set(hex, piece);
    }
    return { ...piece, hexes };
  });
}

function facingOf(floor: FloorSize, home: readonly Hex[]): Facing {
  const middle = centreOf(middleOf(floor));
  const toward = (axis: 'x' | 'y'): number =>
    home.reduce((sum, hex) => sum + middle[axis] - centreOf(hex)[axis], 0);
  const [x, y] = [toward('x'), toward('y')];
  const length = Math.sqrt(x * x + y * y);
  if (length < 1) return { x: 0, y: 1 };
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  const part = (along: number): number => Math.round((100 * along) / length) / 100 + 0;
  return { x: part(x), y: part(y) };
}

export function areaRound(floor: FloorSize, middle: Hex): Hex[] {
  return hexesOf(floor).filter((hex) => distance(hex, middle) <= AREA_RADIUS);
}

/** Where two starting areas meet, the hexes belong to neither. */
export function homesOf(layout: Layout, { starts }: Drawing): Hex[][] {
  const areas = Array.from({ length: layout.sides }, (_, seat) => {
    const start = starts.get(seat);
    return start === undefined ? must(layout.homes[seat]) : areaRound(layout, start);
  });
  return areas.map((area) =>
    area.filter((hex) => areas.every((other) => other === area || !other.includes(hex))),
  );
}

/** A nook that nobody can walk into counts as solid, so that no figure can be sent there to hide. */
function walkable(
  floor: FloorSize,
  furniture: readonly Furnished[],
  homes: Hex[][],
  onFault: OnFault,
): Terrain {
  const walls = furniture.flatMap(({ kind, hexes }) => (FURNITURE[kind].blocksMoving ? hexes : []));
  const walled = terrainOf(floor, walls);
  if (walls.length === 0) return walled;

  const open = new Set(largestRegion(walled));
  homes.forEach((home, seat) => {
    const isWalledIn =
      home.some((hex) => !isSolid(walled, hex)) && !home.some((hex) => open.has(hex));
    if (isWalledIn) onFault({ type: 'trapped', seat });
  });
  return terrainOf(
    floor,
    hexesOf(floor).filter((hex) => !open.has(hex)),
  );
}

function largestRegion(terrain: Terrain): Hex[] {
  let largest: Hex[] = [];
  let unseen = hexesOf(terrain).filter((hex) => !isSolid(terrain, hex));
  while (unseen.length > largest.length) {
    const steps = stepsFrom(terrain, must(unseen[0]));
    const region = unseen.filter((hex) => steps[hex] !== UNREACHABLE);
    unseen = unseen.filter((hex) => steps[hex] === UNREACHABLE);
    if (region.length > largest.length) largest = region;
  }
  return largest;
}
