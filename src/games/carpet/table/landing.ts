import { isSolid } from '../rules/field/paths.ts';
import { hexNamed } from '../rules/index.ts';
import type { Carpet, Handling } from './carpet-context.ts';
import { gap, nearestHex, type Point } from './layout.ts';
import type { Piece } from './pieces.ts';

/** In hexes: how far a drop may miss a figure, and how far it may miss a free hex. */
const NEAR_FIGURE = 0.7;
const NEAR_HEX = 1.5;

/**
 * The hex that a dragged figure is meant for, whether or not it may go there. A near miss snaps to
 * a free hex that is allowed, but never from one enemy to another, nor off furniture.
 */
export function landingOf(
  { field, layout }: Pick<Carpet, 'field' | 'layout'>,
  { pieces, targets }: Pick<Handling, 'pieces' | 'targets'>,
  dragged: Piece,
  point: Point,
): string {
  const under = nearestHex(layout, point);
  if (targets.has(under) || under === dragged.at || isSolid(field, hexNamed(under))) return under;

  const nearest = (hexes: readonly string[], within: number): string | undefined => {
    const close = hexes.filter((hex) => gap(layout.at(hex), point) <= within);
    return close.length > 0 ? nearestHex(layout, point, close) : undefined;
  };
  const figures = pieces.filter(({ seat, at }) => seat !== dragged.seat || targets.has(at));
  const free = [...targets.keys()].filter((hex) => !pieces.some(({ at }) => at === hex));
  return (
    nearest(
      figures.map(({ at }) => at),
      NEAR_FIGURE,
    ) ??
    nearest([dragged.at, ...free], NEAR_HEX) ??
    under
  );
}
