import type { ReactNode } from 'react';
import { hexesUnder, type FurnitureId } from '../rules/field/furniture.ts';
import { must } from '../../../engine/errors.ts';
import { centreOf, hexAt } from '../rules/hex.ts';
import { Furniture } from '../table/furniture/Furniture.tsx';
import type { Point } from '../table/layout.ts';
import { UPRIGHT } from './things.ts';

const ROOMY = { columns: 7, rows: 7 };
const MIDDLE = hexAt(3, 3);
/** Round the outermost centres, in hex widths. */
const MARGIN = 0.75;
const FROM_THE_BOTTOM = { project: ({ x, y }: Point): Point => ({ x, y: -y }) };

/** One kind of furniture by itself. */
export function Swatch({ kind }: { readonly kind: FurnitureId }): ReactNode {
  const piece = { kind, at: MIDDLE, turn: UPRIGHT };
  const points = must(hexesUnder(ROOMY, piece)).map(centreOf).map(FROM_THE_BOTTOM.project);
  const span = (axis: keyof Point): [from: number, length: number] => {
    const along = points.map((point) => point[axis]);
    const from = Math.min(...along) - MARGIN;
    return [from, Math.max(...along) + MARGIN - from];
  };
  const [[left, width], [top, height]] = [span('x'), span('y')];
  return (
    <svg viewBox={`${left} ${top} ${width} ${height}`} width="100%" height="100%" aria-hidden>
      <Furniture furniture={[piece]} layout={FROM_THE_BOTTOM} />
    </svg>
  );
}
