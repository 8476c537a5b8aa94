import type { ReactNode } from 'react';
import { CoverCard, CoverIcon } from '../../../web/tables/cover-parts.tsx';
import type { Cover } from '../../../web/tables/index.ts';

const FIGURES = [
  { x: 66, y: 112, size: 82, icon: 'dinosaur-rex', base: '#23639f' },
  { x: 128, y: 72, size: 46, icon: 'barn-owl', base: '#23639f' },
  { x: 250, y: 100, size: 76, icon: 'robot-golem', base: '#c8402b' },
  { x: 196, y: 62, size: 42, icon: 'hedgehog', base: '#c8402b' },
];

function Art(): ReactNode {
  return (
    <>
      <rect width={320} height={150} fill="#3f9463" />
      <path d="M0 75h320" stroke="#378657" strokeWidth={150} strokeDasharray="3 4" />
      <path d="M0 9h320M0 141h320" stroke="#f5d9a0" strokeWidth={7} strokeDasharray="14 7" />
      <CoverCard at={[158, 112, -7]} size={[84, 38]} fill="#fffaf0">
        <path d="M-40-9h80" stroke="#e8663d" />
        <path d="M-40 0h80M-40 9h80" stroke="#8ecbff" />
      </CoverCard>
      {FIGURES.map(({ x, y, size, icon, base }) => (
        <g key={icon}>
          <ellipse
            cx={x}
            cy={y}
            rx={size * 0.45}
            ry={size * 0.15}
            fill={base}
            stroke="#33211a"
            strokeWidth={2}
          />
          <CoverIcon at={[x, y - size * 0.44]} icon={icon} size={size} colour="#fffaf0" />
        </g>
      ))}
      <CoverIcon at={[296, 120, 18]} icon="d12" size={30} colour="#ffc93c" />
    </>
  );
}

export default { colour: 'var(--green)', Art } satisfies Cover;
