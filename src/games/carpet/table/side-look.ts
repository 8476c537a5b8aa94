import type { CSSProperties } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { seatColour } from '../../../web/parts/paints.ts';
import type { Point } from './layout.ts';

/** How much of a square's side each corner rounds off, clockwise from the top left. */
type Corners = readonly [number, number, number, number];

/** Sides differ in shape as well as in colour: a shield, a square, a leaf and an arch. */
const SHAPES: readonly Corners[] = [
  [0.32, 0.32, 0.44, 0.44],
  [0.08, 0.08, 0.08, 0.08],
  [0.54, 0.04, 0.54, 0.04],
  [0.5, 0.5, 0.04, 0.04],
];

/** Sets `--team` to a side's colour, and `--shape` to its `border-radius`. */
export function sideLook(seat: Seat): CSSProperties {
  const shape = must(SHAPES[seat]).map((corner) => `${Math.round(100 * corner)}%`);
  return variables({ team: seatColour(seat), shape: shape.join(' ') });
}

/** An SVG path of a side's shape, `size` across. */
export function sideOutline(seat: Seat, centre: Point, size: number): string {
  const [left, right] = [centre.x - size / 2, centre.x + size / 2];
  const [top, bottom] = [centre.y - size / 2, centre.y + size / 2];
  const radius = (corner: number): number => size * must(SHAPES[seat]?.[corner]);
  const round = (corner: number, x: number, y: number): string =>
    `A${radius(corner)} ${radius(corner)} 0 0 1 ${x} ${y}`;
  return [
    `M${left} ${top + radius(0)}${round(0, left + radius(0), top)}`,
    `H${right - radius(1)}${round(1, right, top + radius(1))}`,
    `V${bottom - radius(2)}${round(2, right - radius(2), bottom)}`,
    `H${left + radius(3)}${round(3, left, bottom - radius(3))}Z`,
  ].join('');
}
