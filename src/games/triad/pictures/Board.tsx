import type { ReactNode } from 'react';
import { rankText } from '../../../collection/ranks.ts';
import type { Seat } from '../../../engine/game.ts';
import {
  At,
  Box,
  Burst,
  Glyph,
  INK,
  Label,
  Place,
  Ring,
  SUN,
} from '../../../web/drawing/marks.tsx';
import type { Spot } from '../../../web/drawing/marks.tsx';
import { paintsOf } from '../../../web/drawing/pieces.tsx';
import { elementLook } from '../../../web/parts/paints.ts';
import type { TriadCard } from '../rules/cards.ts';
import { boostText } from '../rules/stakes.ts';
import type { Example } from './examples.ts';

const CELL = 51;
const SHOWN_CELLS = [1, 2, 3, 4, 5, 6];

export function middleOf(cell: number): { x: number; y: number } {
  return { x: 29 + CELL * ((cell - 1) % 3), y: 30 + CELL * Math.floor((cell - 1) / 3) };
}

interface TileProps extends Spot {
  readonly seat: Seat;
  readonly size: number;
  readonly icon?: string;
}

/** A card too small for its ranks. */
export function Tile({ seat, size, icon, x, y }: TileProps): ReactNode {
  const { fill, ink } = paintsOf(seat);
  return (
    <At x={x} y={y}>
      <Box width={size} height={size} fill={fill} />
      {icon && <Glyph name={icon} size={0.75 * size} colour={ink} />}
    </At>
  );
}

interface RankedProps extends Spot {
  readonly card: TriadCard;
  readonly seat: Seat;
  readonly size?: number;
}

export function Ranked({ card, seat, size = CELL - 3, x, y }: RankedProps): ReactNode {
  const { ink } = paintsOf(seat);
  const out = 0.35 * size;
  const spots = [
    [card.top, 0, -out],
    [card.right, out, 0],
    [card.bottom, 0, out],
    [card.left, -out, 0],
  ] as const;
  return (
    <At x={x} y={y}>
      <Tile seat={seat} size={size} />
      <Glyph name={card.icon} size={0.37 * size} colour={ink} />
      {spots.map(([rank, across, down], side) => (
        <Label key={side} x={across} y={down} size={0.29 * size} colour={ink}>
          {rankText(rank)}
        </Label>
      ))}
    </At>
  );
}

interface BoardProps {
  readonly example: Example;
  /** Before the card is down; while ranks are compared; or once cards have turned over. */
  readonly moment: 'before' | 'compared' | 'after';
  /** Rings the ranks that take a card, and not all those that touch. */
  readonly takersOnly?: boolean;
}

/** The top two rows of the board. */
export function Board({ example, moment, takersOnly }: BoardProps): ReactNode {
  const { card, cell, rivals, captures, element, boost } = example;
  const taken = moment === 'after' ? captures.map((capture) => capture.cell) : [];
  const facing = takersOnly ? captures : [...rivals.keys()].map((to) => ({ from: cell, cell: to }));
  const played = middleOf(cell);
  return (
    <>
      {SHOWN_CELLS.map((each) => (
        <Place key={each} {...middleOf(each)} width={CELL - 5} height={CELL - 5} />
      ))}
      {[...rivals].map(([at, rival]) => (
        <Ranked key={at} {...middleOf(at)} card={rival} seat={taken.includes(at) ? 0 : 1} />
      ))}
      {moment !== 'before' && <Ranked {...played} card={card} seat={0} />}
      {moment === 'compared' && facing.map((pair) => <Facing key={pair.cell} {...pair} />)}
      {taken.map((at) => (
        <Burst key={at} x={middleOf(at).x - 16} y={middleOf(at).y - 16} size={20} />
      ))}
      {element && (
        <At {...played}>
          <Ring width={CELL - 1} height={CELL - 1} />
          <Box x={-12} y={-37} width={24} height={24} fill={SUN} />
          <Glyph name={elementLook(element).icon} x={-12} y={-37} colour={INK} />
          <Burst x={15} y={-37} size={30}>
            {boostText(boost)}
          </Burst>
        </At>
      )}
    </>
  );
}

/** Rings the two ranks that touch. */
export function Facing({
  from,
  cell,
}: {
  readonly from: number;
  readonly cell: number;
}): ReactNode {
  const [one, other] = [middleOf(from), middleOf(cell)];
  const [width, height] = one.y === other.y ? [33, 19] : [18, 36];
  const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
  return <Ring {...middle} width={width} height={height} round={8} />;
}
