import { must } from '../../../engine/errors.ts';
import type { Size } from '../../../web/parts/use-size.ts';
import type { Layout, Point } from './layout.ts';

/** In pixels: a hex that is easy to tap, and the least that a finger can be asked to. */
const EASY_HEX = 48;
export const SMALLEST_HEX = 44;
/** A mouse is exact enough to play on the whole rug, if its hexes are this large. */
const SMALLEST_FOR_MOUSE = 38;
/** A figure, with a usual move on each side of it. */
const HEXES_IN_REACH = 7;

/** The width of a hex while playing, in pixels. The camera never goes closer than it must. */
export function playingHex({ scale }: Layout, room: Size, hasMouse: boolean): number {
  if (hasMouse && scale >= SMALLEST_FOR_MOUSE) return scale;
  const forReach = Math.min(room.width, room.height) / HEXES_IN_REACH;
  return Math.max(scale, SMALLEST_HEX, Math.min(EASY_HEX, forReach));
}

/**
 * Where to look, to hold as many points as will fit, the first before the rest. It moves as little
 * as it can, but leans towards the first point that it must leave out. `half` is how far a point
 * may lie from the centre.
 */
export function centreFor(points: readonly Point[], half: Point, now: Point): Point {
  const first = must(points[0]);
  let [low, high] = [first, first];
  let leftOut: Point | undefined;
  for (const { x, y } of points) {
    const lower = { x: Math.min(low.x, x), y: Math.min(low.y, y) };
    const higher = { x: Math.max(high.x, x), y: Math.max(high.y, y) };
    const fits = higher.x - lower.x <= 2 * half.x + 1e-6 && higher.y - lower.y <= 2 * half.y + 1e-6;
    if (fits) [low, high] = [lower, higher];
    else leftOut ??= { x, y };
  }

  const wish = leftOut ?? now;
  const along = (axis: keyof Point): number =>
    Math.min(Math.max(wish[axis], high[axis] - half[axis]), low[axis] + half[axis]);
  return { x: along('x'), y: along('y') };
}

export type Box = Point & Size;

/** The least box that holds some points, with a margin round them. */
export function boxRound(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** The largest strip of a room that a panel leaves clear. */
export function clearOf({ width, height }: Size, panel: Box): Box {
  const right = Math.max(0, panel.x + panel.width);
  const bottom = Math.max(0, panel.y + panel.height);
  const strips = [
    { x: 0, y: 0, width, height: Math.min(height, panel.y) },
    { x: 0, y: bottom, width, height: height - bottom },
    { x: 0, y: 0, width: Math.min(width, panel.x), height },
    { x: right, y: 0, width: width - right, height },
  ];
  return must(strips.sort((one, other) => other.width * other.height - one.width * one.height)[0]);
}
