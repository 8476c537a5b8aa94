// What a picture says about its pieces. Each is placed by its middle.
// Colour is never the only signal, since a page may be printed in black and white.

import type { ReactNode } from 'react';
import { Icon } from '../parts/Icon.tsx';
import styles from './drawing.module.css';

export interface Spot {
  readonly x?: number;
  readonly y?: number;
}

type Point = readonly [x: number, y: number];

export const INK = 'var(--card-ink)';
export const CREAM = 'var(--card)';
export const SUN = 'var(--sun)';
/** Smaller words could not be read on a small phone. */
const SMALLEST_WORDS = 13;

interface AtProps extends Spot {
  /** In degrees, clockwise. */
  readonly turn?: number;
  /** For what has gone, or plays no part. */
  readonly faded?: boolean;
  readonly children: ReactNode;
}

export function At({ x = 0, y = 0, turn = 0, faded, children }: AtProps): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`} opacity={faded ? 0.35 : undefined}>
      {children}
    </g>
  );
}

interface RowProps extends Spot {
  readonly count: number;
  /** From one middle to the next, where there is room. */
  readonly step: number;
  /** The most from the first middle to the last. */
  readonly within?: number;
  readonly downward?: boolean;
  readonly each: (index: number) => ReactNode;
}

export function Row(props: RowProps): ReactNode {
  const { x = 0, y = 0, count, step, within = Infinity, downward, each } = props;
  const gap = count > 1 ? Math.min(step, within / (count - 1)) : 0;
  return Array.from({ length: count }, (_, index) => {
    const along = (index - (count - 1) / 2) * gap;
    return (
      <At key={index} x={downward ? x : x + along} y={downward ? y + along : y}>
        {each(index)}
      </At>
    );
  });
}

interface Sized extends Spot {
  readonly size?: number;
  readonly colour?: string;
}

export function Label(props: Sized & { readonly children: ReactNode }): ReactNode {
  const { x, y, size = SMALLEST_WORDS, colour = 'currentColor', children } = props;
  return (
    <text x={x} y={y} fontSize={size} fill={colour} textAnchor="middle" className={styles.label}>
      {children}
    </text>
  );
}

export function Glyph(props: Sized & { readonly name: string | undefined }): ReactNode {
  const { name, x = 0, y = 0, size = 18, colour } = props;
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return <Icon name={name} color={colour} {...box} />;
}

interface ArrowProps {
  readonly from: Point;
  readonly to: Point;
  /** How far it bows out to its left. */
  readonly bend?: number;
  /** For a shot, as against a move. */
  readonly dotted?: boolean;
}

export function Arrow({ from: [x1, y1], to: [x2, y2], bend = 0, dotted }: ArrowProps): ReactNode {
  const bow = (2 * bend) / Math.hypot(x2 - x1, y2 - y1);
  const [x, y] = [(x1 + x2) / 2 + bow * (y2 - y1), (y1 + y2) / 2 - bow * (x2 - x1)];
  const turn = (180 * Math.atan2(y2 - y, x2 - x)) / Math.PI;
  return (
    <g stroke="currentColor" strokeWidth={2.6} className={styles.line}>
      <path d={`M${x1} ${y1}Q${x} ${y} ${x2} ${y2}`} strokeDasharray={dotted ? '1 5' : undefined} />
      <At x={x2} y={y2} turn={turn}>
        <path d="M-6-5 0 0-6 5" />
      </At>
    </g>
  );
}

const SPIKES = 18;

/** A hit, or the figure that matters most. */
export function Burst(props: Sized & { readonly children?: ReactNode }): ReactNode {
  const { x, y, size = 30, children } = props;
  const points = Array.from({ length: SPIKES }, (_, spike) => {
    const [angle, radius] = [(2 * Math.PI * spike) / SPIKES, size * (spike % 2 ? 0.35 : 0.5)];
    return `${radius * Math.sin(angle)},${-radius * Math.cos(angle)}`;
  });
  return (
    <At x={x} y={y}>
      <polygon points={points.join(' ')} fill={SUN} className={styles.piece} />
      <Label size={Math.max(SMALLEST_WORDS, 0.42 * size)} colour={INK}>
        {children}
      </Label>
    </At>
  );
}

/** A tick or a cross. */
export function Verdict({ x, y, good }: Spot & { readonly good: boolean }): ReactNode {
  return (
    <At x={x} y={y}>
      <circle r={8.5} fill={good ? 'var(--green)' : 'var(--red)'} stroke={CREAM} />
      <path
        d={good ? 'M-4 0-1 3.5 4-3' : 'M-3-3 3 3M3-3-3 3'}
        stroke="#fff"
        strokeWidth={2.4}
        className={styles.line}
      />
    </At>
  );
}

interface BoxProps extends Spot {
  readonly width: number;
  readonly height: number;
  readonly round?: number;
}

function boxOf({ x = 0, y = 0, width, height, round = 4 }: BoxProps): Record<string, number> {
  return { x: x - width / 2, y: y - height / 2, width, height, rx: round };
}

export function Box(props: BoxProps & { readonly fill?: string }): ReactNode {
  return <rect {...boxOf(props)} fill={props.fill ?? CREAM} className={styles.piece} />;
}

/** Where something may go, or used to be. */
export function Place(props: BoxProps): ReactNode {
  return <rect {...boxOf(props)} className={styles.place} />;
}

/** Round the thing to look at. */
export function Ring(props: BoxProps): ReactNode {
  return (
    <g fill="none">
      <rect {...boxOf(props)} stroke={INK} strokeWidth={4.4} />
      <rect {...boxOf(props)} stroke={SUN} strokeWidth={2.6} />
    </g>
  );
}

/** An icon, and its figure beside it. */
export function Amount(props: Spot & { readonly icon: string; readonly of: number }): ReactNode {
  return (
    <At x={props.x} y={props.y}>
      <Glyph name={props.icon} x={-11} size={14} />
      <Label x={9} size={14}>
        {props.of}
      </Label>
    </At>
  );
}
