import type { ReactNode } from 'react';
import { CoverIcon, CoverPlayingCard, CoverRays } from '../../../web/tables/cover-parts.tsx';
import type { Cover } from '../../../web/tables/index.ts';

const SKYLINE =
  'M0 150V84h26V62h24v36h18V76h30v34h22V92h28v24h26V88h24v18h20V58h12V44h5v14h13v40h22V72h28v20h22v58z';
const BURST =
  'm0-34 9 17 19-12-4 20 23 3-19 12 14 17-23-4-3 21-15-16-15 17-4-22-22 5 12-19-19-11 22-4-5-21 20 12z';

function Art(): ReactNode {
  return (
    <>
      <CoverRays light="#7cc8f5" dark="#5db3ec" />
      <path d={SKYLINE} fill="#27406b" />
      <path
        d="M30 72h16M30 84h16M74 88h18M74 100h18M224 70h18M224 82h18M276 84h16"
        stroke="#ffd873"
        strokeWidth={5}
        strokeDasharray="5 6"
      />
      {['4H', '9S', 'AD', '7C', 'JH'].map((code, index) => (
        <CoverPlayingCard key={code} at={[68 + index * 46, 146]} code={code} width={43} />
      ))}
      <CoverIcon at={[110, 80]} icon="high-kick" size={84} colour="#d8321c" />
      <CoverIcon at={[218, 82]} icon="ninja-heroic-stance" size={76} colour="#fffaf0" />
      <g transform="translate(172 40) rotate(-8)">
        <path d={BURST} fill="#ffc93c" stroke="#33211a" strokeWidth={2} />
        <text y={9} textAnchor="middle" fontSize={20} fill="#33211a">
          POW!
        </text>
      </g>
    </>
  );
}

export default { colour: 'var(--blue)', Art } satisfies Cover;
