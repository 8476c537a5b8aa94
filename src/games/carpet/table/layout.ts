import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { centreOf, hexesOf, hexName, hexNamed } from '../rules/index.ts';
import type { FloorSize, Hex } from '../rules/hex.ts';
import type { Size } from '../../../web/parts/use-size.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How the rug lies on the screen. Lengths are in hex widths, from its top left corner. */
export interface Layout extends Size {
  /** The rows run down the screen, not across it. */
  readonly sideways: boolean;
  /** Pixels to a hex width, when the whole rug is in view. */
  readonly scale: number;
  readonly hexes: readonly string[];
  readonly at: (hex: string) => Point;
  /** For any point that is measured as `centreOf` measures. */
  readonly project: (point: Point) => Point;
}

export const ROW_PITCH = Math.sqrt(3) / 2;

/** From the outermost centres to the rug's edge. */
const SIDE_MARGIN = 1;
const END_MARGIN = 1.25;
/** The bare floor that is left for the fringes. */
export const FRINGES = 0.5;

/** A way of lying that shows the rug this nearly as large as the other will do as well. */
const NEARLY_AS_LARGE = 0.85;

export interface Floor extends FloorSize {
  /** By seat. */
  readonly homes: readonly (readonly Hex[])[];
}

/**
 * Lays the rug a way that suits the table's shape, with a seat's home at the bottom, or else on the
 * left. `room` is the part of the table that the rug has.
 */
export function layOut(floor: Floor, near: Seat, room: Size, shape = room): Layout {
  const across = floor.columns - 0.5 + 2 * SIDE_MARGIN;
  const along = (floor.rows - 1) * ROW_PITCH + 2 * END_MARGIN;
  const scaleIn = ({ width, height }: Size, sideways: boolean): number =>
    Math.min((sideways ? height : width) / across, (sideways ? width : height) / (along + FRINGES));
  const hexes = hexesOf(floor).map(hexName);

  const lying = (sideways: boolean, reversed: boolean): Layout => {
    const project = ({ x, y }: Point): Point => {
      const fromLeft = reversed ? across - x - SIDE_MARGIN : x + SIDE_MARGIN;
      const ahead = reversed ? along - y - END_MARGIN : y + END_MARGIN;
      return sideways ? { x: ahead, y: fromLeft } : { x: fromLeft, y: along - ahead };
    };
    return {
      sideways,
      width: sideways ? along : across,
      height: sideways ? across : along,
      scale: scaleIn(room, sideways),
      hexes,
      at: (hex) => project(centreOf(hexNamed(hex))),
      project,
    };
  };
  const home = meanOf(must(floor.homes[near]).map(centreOf));
  const nearness = ({ project, width, height }: Layout): number =>
    project(home).y / height - project(home).x / width / 4;

  const ways = [false, true]
    .filter((sideways) => scaleIn(shape, sideways) >= NEARLY_AS_LARGE * scaleIn(shape, !sideways))
    .flatMap((sideways) => [lying(sideways, false), lying(sideways, true)]);
  return must(ways.sort((one, other) => nearness(other) - nearness(one))[0]);
}

export function meanOf(points: readonly Point[]): Point {
  const along = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: along('x'), y: along('y') };
}

export function gap(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** In degrees, clockwise from the right. */
export function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export function nearestHex(layout: Layout, point: Point, hexes = layout.hexes): string {
  const gaps = hexes.map((hex) => gap(layout.at(hex), point));
  return must(hexes[gaps.indexOf(Math.min(...gaps))]);
}

/** One SVG path round each of these hexes. */
export function outlines(layout: Layout, hexes: readonly string[]): string {
  const corners = [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = (Math.PI / 3) * (corner + (layout.sideways ? 0 : 0.5));
    return { x: Math.cos(angle) / Math.sqrt(3), y: Math.sin(angle) / Math.sqrt(3) };
  });
  const outline = ({ x, y }: Point): string =>
    `M${corners.map((corner) => `${(x + corner.x).toFixed(2)} ${(y + corner.y).toFixed(2)}`).join('L')}Z`;
  return hexes.map((hex) => outline(layout.at(hex))).join('');
}

const ARROWS: Readonly<Record<string, readonly [axis: keyof Point, sign: number]>> = {
  ArrowLeft: ['x', -1],
  ArrowRight: ['x', 1],
  ArrowUp: ['y', -1],
  ArrowDown: ['y', 1],
};

/**
 * Where an arrow key leads among some hexes; null for any other key. Along a row it runs on into
 * the next row, so that every hex can be reached whatever gaps there are.
 */
export function stepAmong(
  layout: Layout,
  hexes: readonly string[],
  from: string,
  key: string,
): string | null {
  const arrow = ARROWS[key];
  if (!arrow) return null;
  const [axis, sign] = arrow;
  const [inRow, betweenRows] = layout.sideways ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const offset = (hex: string, other: string, way: keyof Point): number =>
    layout.at(hex)[way] - layout.at(other)[way];

  if (axis === inRow) {
    const order = hexes.toSorted((a, b) => offset(a, b, betweenRows) || offset(a, b, inRow));
    return order[order.indexOf(from) + sign] ?? from;
  }
  const ahead = hexes.filter((hex) => sign * offset(hex, from, axis) > 0);
  // Rows are staggered. Aiming back at the same column keeps the path from drifting.
  const column = ahead.filter((hex) => hex[0] === from[0]);
  const straight = column.find((hex) => gap(layout.at(hex), layout.at(from)) < 1.1);
  return straight ?? (ahead.length > 0 ? nearestHex(layout, layout.at(from), ahead) : from);
}
