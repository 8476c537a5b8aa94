import type { ReactNode } from 'react';
import { CoverCard, CoverIcon, CoverRays } from '../../../web/tables/cover-parts.tsx';
import type { Cover } from '../../../web/tables/index.ts';

const CARDS = [
  { at: [68, 80], fill: '#23639f', icon: 'fox', ranks: '6727' },
  { at: [252, 80], fill: '#c8402b', icon: 'armadillo', ranks: '4783' },
  { at: [160, 68, -7], fill: '#23639f', icon: 'hummingbird', ranks: '3A44' },
] as const;

const RANK_PLACES = [
  [0, -25],
  [31, 6],
  [0, 37],
  [-31, 6],
];

function Art(): ReactNode {
  return (
    <>
      <CoverRays light="#6fcfc4" dark="#56bfb4" />
      <rect x={16} y={-30} width={288} height={210} rx={10} fill="#0b4d52" opacity={0.35} />
      <path
        d="M114 0v150M206 0v150M16 32h288M16 128h288"
        stroke="#e4fff9"
        strokeWidth={2}
        opacity={0.6}
      />
      {CARDS.map(({ at, fill, icon, ranks }) => (
        <CoverCard key={icon} at={at} size={[84, 86]} fill={fill}>
          <circle r={22} fill="#fff1dc" />
          <CoverIcon at={[0, -1]} icon={icon} size={33} colour={fill} />
          {RANK_PLACES.map(([x, y], side) => (
            <text key={side} x={x} y={y} fontSize={18} fill="#fff">
              {ranks[side]}
            </text>
          ))}
        </CoverCard>
      ))}
    </>
  );
}

export default { colour: 'var(--teal)', Art } satisfies Cover;
