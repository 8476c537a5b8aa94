import type { ReactNode } from 'react';
import { At, Box, Glyph, INK, Label, Row, SUN, type Spot } from '../../../web/drawing/marks.tsx';
import { paintsOf } from '../../../web/drawing/pieces.tsx';
import { PLAIN_ICON } from '../../../web/inventions/icons.ts';
import { itemIcon } from '../rules/item-powers.ts';
import type { CarpetRules, Rank } from '../rules/options.ts';
import { sideOutline } from '../table/side-look.ts';

/** How wide each rank is drawn. */
export const SIZES: Readonly<Record<Rank, number>> = { boss: 36, general: 29, normal: 23 };

/** By side. */
const TOYS: Readonly<Record<Rank, readonly [string, string]>> = {
  boss: ['spiked-dragon-head', 'rock-golem'],
  general: ['unicorn', 'octopus'],
  normal: ['fox', 'penguin'],
};

interface ToyProps extends Spot {
  readonly rank: Rank;
  readonly seat?: 0 | 1;
  readonly size?: number;
  readonly prone?: boolean;
  /** Where it was, or that it has gone. */
  readonly faded?: boolean;
}

export function Toy({
  rank,
  seat = 0,
  size = SIZES[rank],
  prone,
  faded,
  x,
  y,
}: ToyProps): ReactNode {
  const { fill, ink } = paintsOf(seat);
  return (
    <At x={x} y={y} turn={prone ? 108 : 0} faded={faded}>
      <Box
        y={0.56 * size}
        width={(prone ? 1.15 : 1) * size}
        height={0.24 * size}
        round={2}
        fill="#b98a52"
      />
      <path
        d={sideOutline(seat, { x: 0, y: 0 }, size)}
        fill={fill}
        stroke={INK}
        strokeWidth={1.2}
      />
      <Glyph name={TOYS[rank][seat]} size={0.76 * size} colour={ink} />
    </At>
  );
}

interface ItemProps extends Spot {
  readonly kind: string;
  readonly rules: CarpetRules;
  readonly size?: number;
}

export function Item({ kind, rules, size = 16, x, y }: ItemProps): ReactNode {
  return (
    <At x={x} y={y}>
      <Box width={size} height={size} />
      <Glyph name={itemIcon(kind, rules) ?? PLAIN_ICON} size={0.8 * size} colour="var(--purple)" />
    </At>
  );
}

/** Action points. */
export function Points(props: Spot & { count: number; size?: number; within?: number }): ReactNode {
  const { size = 13, ...row } = props;
  const pip = <circle r={size / 2} fill={SUN} stroke={INK} strokeWidth={1.2} />;
  return <Row {...row} step={size + 2} each={() => pip} />;
}

/** The index card, from `left` to the right. */
export function Ruler({
  left,
  y = 0,
  length,
}: {
  left: number;
  y?: number;
  length: number;
}): ReactNode {
  const height = 0.6 * length;
  const rule = (index: number): ReactNode => (
    <path d={`M${-length / 2} 0h${length}`} stroke={index === 0 ? '#d9604c' : '#9cc0e0'} />
  );
  return (
    <At x={left + length / 2} y={y}>
      <Box width={length} height={height} round={1} fill="#fff" />
      <Row count={4} step={height / 5} downward each={rule} />
    </At>
  );
}

/** What an action costs, in a panel's top corner. */
export function Cost({ points }: { readonly points: number }): ReactNode {
  return points === 0 ? (
    <Label x={22} y={13}>
      Free
    </Label>
  ) : (
    <Points x={5 + 7.5 * points} y={13} count={points} />
  );
}
