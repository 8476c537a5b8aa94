import type { ReactNode } from 'react';
import { CoverCard, CoverIcon, CoverRays } from '../../../web/tables/cover-parts.tsx';
import type { Cover } from '../../../web/tables/index.ts';

const SIZE = [76, 106] as const;

const TOYS = [
  {
    at: [84, 82, -14],
    fill: '#c8402b',
    icon: 'spiked-dragon-head',
    stat: 'broadsword',
    value: 100,
  },
  { at: [236, 82, 14], fill: '#85562b', icon: 'rock-golem', stat: 'checked-shield', value: 80 },
] as const;

function Art(): ReactNode {
  return (
    <>
      <CoverRays light="#bd97e6" dark="#a97edb" />
      {TOYS.map(({ at, fill, icon, stat, value }) => (
        <CoverCard key={icon} at={at} size={SIZE} fill={fill}>
          <rect x={-32} y={-47} width={64} height={66} rx={4} fill="#fff1dc" />
          <CoverIcon at={[0, -14]} icon={icon} size={56} colour={fill} />
          <rect x={-32} y={24} width={64} height={23} rx={4} fill="#ffc93c" />
          <CoverIcon at={[-18, 35]} icon={stat} size={16} colour="#33211a" />
          <text x={10} y={42} fontSize={19} fill="#33211a">
            {value}
          </text>
        </CoverCard>
      ))}
      <CoverCard at={[160, 72]} size={SIZE} fill="#3d2566">
        <rect
          x={-31}
          y={-46}
          width={62}
          height={92}
          rx={4}
          fill="none"
          stroke="#ffc93c"
          strokeWidth={2}
        />
        <text y={24} fontSize={70} fill="#ffc93c">
          ?
        </text>
      </CoverCard>
    </>
  );
}

export default { colour: 'var(--purple)', Art } satisfies Cover;
