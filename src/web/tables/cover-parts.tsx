import type { ReactNode } from 'react';
import { Icon } from '../parts/Icon.tsx';

const INK = '#33211a';

interface Placed {
  /** Its centre, and its turn in degrees. */
  readonly at: readonly [x: number, y: number, turn?: number];
}

function transform([x, y, turn = 0]: Placed['at']): string {
  return `translate(${x} ${y}) rotate(${turn})`;
}

interface FigureProps extends Placed {
  readonly icon: string;
  readonly size: number;
  readonly colour: string;
}

export function CoverIcon({ at, icon, size, colour }: FigureProps): ReactNode {
  const box = { name: icon, x: -size / 2, width: size, height: size };
  return (
    <g transform={transform(at)}>
      <Icon {...box} y={-size / 2 + 2} color="#00000055" />
      <Icon {...box} y={-size / 2} color={colour} />
    </g>
  );
}

interface CardProps extends Placed {
  readonly size: readonly [width: number, height: number];
  readonly fill: string;
  /** Drawn about the card's centre. */
  readonly children?: ReactNode;
}

export function CoverCard({ at, size: [width, height], fill, children }: CardProps): ReactNode {
  const box = { x: -width / 2, width, height, rx: 6 };
  return (
    <g transform={transform(at)} textAnchor="middle">
      <rect {...box} y={-height / 2 + 4} fill="#00000044" />
      <rect {...box} y={-height / 2} fill={fill} stroke={INK} strokeWidth={2} />
      {children}
    </g>
  );
}

export function CoverPlayingCard({
  at,
  code,
  width,
}: Placed & { code: string; width: number }): ReactNode {
  const height = width * 1.4;
  return (
    <CoverCard at={at} size={[width, height]} fill="#fff">
      <image
        href={`art/cards/${code}.svg`}
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
      />
    </CoverCard>
  );
}

/** A sunburst that fills the lid. */
export function CoverRays({ light, dark }: { light: string; dark: string }): ReactNode {
  return (
    <>
      <rect width={320} height={150} fill={light} />
      <circle
        cx={160}
        cy={80}
        r={100}
        pathLength={28}
        fill="none"
        stroke={dark}
        strokeWidth={200}
        strokeDasharray="1 1"
      />
    </>
  );
}
