import { useState } from 'react';
import { must } from '../../../engine/errors.ts';
import { useCarpet } from './carpet-context.ts';
import { isSame, type Piece } from './pieces.ts';
import { cornersOfWalk } from './walks.ts';

interface Walk {
  /** A CSS `offset-path` that ends where the figure stands; null unless it is going round furniture. */
  readonly path: string | null;
  readonly arrive: () => void;
}

/** It outlasts its event, because escorts set off faster than they arrive. */
export function useWalk(piece: Piece): Walk {
  const { field, layout, camera, happening } = useCarpet();
  const [corners, setCorners] = useState<readonly string[]>([piece.at]);
  const arrive = (): void => setCorners([piece.at]);

  const last = must(corners.at(-1));
  if (last !== piece.at) {
    const event = happening?.event;
    const walks =
      (event?.type === 'move' || event?.type === 'follow') && isSame(piece, event.figure);
    setCorners(walks ? cornersOfWalk(field, last, piece.at) : [piece.at]);
  }
  if (corners.length <= 2) return { path: null, arrive };

  const end = layout.at(last);
  const points = corners
    .map(layout.at)
    .map(({ x, y }) => `${(x - end.x) * camera.hex} ${(y - end.y) * camera.hex}`);
  return { path: `path("M${points.join('L')}")`, arrive };
}
