import type { ReactNode } from 'react';

/** One kind, unturned. Lengths are in hex widths, from the centre of the piece's own hex. */
export interface Art {
  /** The path that casts its shadow. */
  readonly outline: string;
  /** How far the shadow falls. Whatever blocks shots casts a long one. */
  readonly height: number;
  readonly picture: ReactNode;
}

export function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}
