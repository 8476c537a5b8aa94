import { must } from '../../../engine/errors.ts';
import type { Layout, Point, Size } from './layout.ts';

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

/** The largest hex, in pixels, at which some points fit a room with a margin round them. */
export function hexToHold(points: readonly Point[], margin: number, room: Size): number {
  const span = (axis: keyof Point): number => {
    const places = points.map((point) => point[axis]);
    return Math.max(...places) - Math.min(...places) + 2 * margin;
  };
  return Math.min(room.width / span('x'), room.height / span('y'));
}
