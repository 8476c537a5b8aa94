import type { ReactNode } from 'react';
import { box, circle, type Art } from './art.ts';
import styles from './Furniture.module.css';

export const book: Art = {
  outline: box(-0.42, -0.48, 1.84, 0.96),
  height: 0.2,
  picture: (
    <>
      <rect x={-0.44} y={-0.5} width={1.88} height={1} rx={0.07} fill="var(--berry)" />
      <path
        d="M.5-.36Q.1-.54-.34-.42V.4Q.1.3.5.44Q.9.3 1.34.4V-.42Q.9-.54.5-.36V.44"
        fill="var(--linen)"
        strokeWidth={0.035}
      />
      <path d="M-.2-.25H.36M-.2-.1H.36M-.2.05H.36M-.2.2H.14" className={styles.crease} />
      <path d={box(0.66, -0.28, 0.54, 0.5)} fill="var(--sky)" stroke="none" />
      <path d="M.66.22L.86-.08L.98.08L1.06 0L1.2.22Z" fill="var(--navy)" stroke="none" />
      <path d={circle(1.07, -0.16, 0.07)} fill="var(--mustard)" stroke="none" />
      <path d="M.46.2V.64l.06-.06l.06.06V.2Z" fill="var(--mustard)" strokeWidth={0.025} />
    </>
  ),
};

function legAt(x: number, y: number): ReactNode {
  return (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
      <circle r={0.46} fill="var(--wood-deep)" />
      <circle r={0.37} fill="var(--wood)" strokeWidth={0.025} />
      <rect x={-0.22} y={-0.22} width={0.44} height={0.44} rx={0.06} fill="var(--wood)" />
      <path
        d="M-.12-.14q.06.14 0 .28M0-.14q.06.14 0 .28M.11-.14q.05.14 0 .28"
        className={styles.crease}
        strokeWidth={0.025}
      />
    </g>
  );
}

export const leg: Art = { outline: circle(0, 0, 0.44), height: 0.24, picture: legAt(0, 0) };

const LEGS = [-1.5, 1.5].flatMap((x) => [-0.866, 0.866].map((y) => [x, y] as const));

export const table: Art = {
  outline: LEGS.map(([x, y]) => circle(x, y, 0.44)).join(''),
  height: 0.24,
  picture: (
    <>
      <rect x={-1.75} y={-1.12} width={3.5} height={2.24} rx={0.2} className={styles.glass} />
      <path d="M-1.1.3L-.2-.8M-.85.4L-.35-.2M.5.8L1.1.05" className={styles.shine} />
      {LEGS.map(([x, y]) => legAt(x, y))}
    </>
  ),
};

const BRICK = { width: 0.92, height: 0.5 };
const STUDS = [-0.29, 0, 0.29].flatMap((x) => [circle(x, -0.12, 0.08), circle(x, 0.12, 0.08)]);
const HEAP = [
  { x: 0, y: 0.02, angle: -58, paint: 'var(--navy)' },
  { x: 0.5, y: 0.92, angle: 8, paint: 'var(--mustard)' },
  { x: 1, y: -0.04, angle: 28, paint: 'var(--berry)' },
  { x: 0.52, y: 0.36, angle: -24, paint: 'var(--linen)' },
];

export const bricks: Art = {
  outline: HEAP.map(({ x, y }) => circle(x, y, 0.34)).join(''),
  height: 0.08,
  picture: HEAP.map(({ x, y, angle, paint }) => (
    <g key={paint} transform={`translate(${x} ${y}) rotate(${angle})`} fill={paint}>
      <rect x={-BRICK.width / 2} y={-BRICK.height / 2} {...BRICK} rx={0.04} />
      <path d={STUDS.join('')} fill="#fff" fillOpacity={0.25} strokeWidth={0.022} />
    </g>
  )),
};
