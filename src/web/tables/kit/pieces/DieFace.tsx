import type { ReactNode } from 'react';
import { dieShape } from '../../die-shapes.ts';
import styles from './DieFace.module.css';

/** For each face, the places of its pips in a square of nine. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieFaceProps {
  readonly sides: number;
  /** Null for a die that the viewer cannot see. */
  readonly face: number | null;
}

/** Fills its parent's width. The parent names it. */
export function DieFace({ sides, face }: DieFaceProps): ReactNode {
  const isCube = sides <= 6 && sides !== 4;
  const [outline, top] = dieShape(sides);
  const pips = isCube && face !== null ? PIPS[face - 1] : undefined;

  return (
    <svg viewBox="0 0 100 100" className={face === null ? styles.hidden : styles.die} aria-hidden>
      {isCube ? (
        <rect width={100} height={100} rx={20} className={styles.side} />
      ) : (
        <polygon points={outline} className={styles.side} />
      )}
      {isCube ? (
        <rect x={2} y={1} width={96} height={91} rx={19} className={styles.top} />
      ) : (
        <polygon points={top} className={styles.top} />
      )}
      <g className={styles.marks}>
        {pips?.map((pip) => (
          <circle
            key={pip}
            cx={26 + 24 * (pip % 3)}
            cy={23 + 24 * Math.floor(pip / 3)}
            r={face === 1 ? 13 : 9}
          />
        )) ?? (
          <text x={50} y={50} fontSize={isCube ? 62 : 48}>
            {face ?? '?'}
          </text>
        )}
      </g>
    </svg>
  );
}
