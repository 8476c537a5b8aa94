import { memo, type ReactNode } from 'react';
import { TURNS, type Furnishing, type FurnitureId } from '../../rules/field/furniture.ts';
import { centreOf } from '../../rules/hex.ts';
import type { Layout } from '../layout.ts';
import type { Art } from './art.ts';
import styles from './Furniture.module.css';
import { book, bricks, leg, table } from './hard-things.tsx';
import { blanket, curtain, cushion, sofa } from './soft-things.tsx';

const ART: Readonly<Record<FurnitureId, Art>> = {
  cushion,
  book,
  leg,
  table,
  sofa,
  bricks,
  blanket,
  curtain,
};

interface FurnitureProps {
  readonly furniture: readonly Furnishing[];
  readonly layout: Pick<Layout, 'project'>;
}

/** Furniture from above, for an SVG that is measured in hex widths. Low things lie under tall ones. */
export const Furniture = memo(function Furniture({ furniture, layout }: FurnitureProps): ReactNode {
  const lowestFirst = furniture.toSorted(
    (one, other) => ART[one.kind].height - ART[other.kind].height,
  );
  return (
    <g className={styles.furniture}>
      {lowestFirst.map((piece, index) => {
        const { outline, height, picture } = ART[piece.kind];
        const transform = placeOf(piece, layout.project);
        // The light comes from the top left of the screen, however the piece and the rug are turned.
        const cast = `translate(${0.6 * height} ${height}) ${transform}`;
        return (
          <g key={index} data-furniture={piece.kind}>
            <path d={outline} transform={cast} className={styles.shadow} />
            <g transform={transform}>{picture}</g>
          </g>
        );
      })}
    </g>
  );
});

/** The rug may lie any way round, or mirrored, and the piece goes with it. */
function placeOf({ at, turn }: Furnishing, project: Layout['project']): string {
  const { x, y } = centreOf(at);
  const centre = project({ x, y });
  const axes = [project({ x: x + 1, y }), project({ x, y: y + 1 })];
  const matrix = [
    ...axes.flatMap((end) => [end.x - centre.x, end.y - centre.y]),
    centre.x,
    centre.y,
  ];
  return `matrix(${matrix.map((part) => part.toFixed(3)).join(' ')}) rotate(${(360 * turn) / TURNS})`;
}
