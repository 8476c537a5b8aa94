import type { ReactNode } from 'react';
import { CoverIcon, CoverPlayingCard, CoverRays } from '../../../web/tables/cover-parts.tsx';
import type { Cover } from '../../../web/tables/index.ts';

const ARCHES = Array.from({ length: 11 }, (_, index) => index * 30 + 2);

function Art(): ReactNode {
  return (
    <>
      <CoverRays light="#ffd873" dark="#ffc247" />
      <path d="M0 34Q160 74 320 34V150H0z" fill="#c9773f" stroke="#8d4a24" strokeWidth={3} />
      {ARCHES.map((x) => (
        <path
          key={x}
          d={`M${x} 130V${88 - Math.abs(152 - x) / 8}a8 8 0 0 1 16 0V130z`}
          fill="#7c3d1e"
        />
      ))}
      <ellipse cx={160} cy={150} rx={200} ry={46} fill="#f5d9a0" stroke="#8d4a24" strokeWidth={3} />
      <CoverPlayingCard at={[92, 84, -11]} code="KS" width={72} />
      <CoverPlayingCard at={[228, 84, 11]} code="QH" width={72} />
      <CoverIcon at={[160, 80]} icon="crossed-swords" size={58} colour="#fffaf0" />
    </>
  );
}

export default { colour: 'var(--red)', Art } satisfies Cover;
