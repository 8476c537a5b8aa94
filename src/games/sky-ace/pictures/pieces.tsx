import type { ReactNode } from 'react';
import type { Card } from '../../../engine/playing-cards.ts';
import { At, Glyph, Row, type Spot } from '../../../web/drawing/marks.tsx';
import { DrawnCard } from '../../../web/drawing/pieces.tsx';
import { seatColour } from '../../../web/parts/paints.ts';
import { HeroFigure, type Stance } from '../table/HeroFigure.tsx';
import { HEROES } from './fight.ts';

/** The second is pale, so that the two differ in black and white. */
const COSTUMES = [seatColour(0), '#f58a66'] as const;

interface PawnProps extends Spot {
  readonly seat: 0 | 1;
  /** Its height. */
  readonly size?: number;
  readonly stance?: Stance;
}

export function Pawn({ seat, x = 0, y = 0, size = 44, stance = 'ready' }: PawnProps): ReactNode {
  return (
    <svg x={x - size / 2} y={y - size / 2} width={size} height={size} overflow="visible">
      <HeroFigure hero={HEROES[seat]} colour={COSTUMES[seat]} stance={stance} />
    </svg>
  );
}

/** A hero at the top of its card, so that the card can still be read. */
export function Standing(props: PawnProps & { card: Card; lit?: boolean }): ReactNode {
  const { card, lit, x, y, seat, stance } = props;
  return (
    <At x={x} y={y}>
      <DrawnCard card={card} width={30} lit={lit} />
      <Pawn y={-36} size={40} seat={seat} stance={stance} />
    </At>
  );
}

interface LifeProps extends Spot {
  readonly life: number;
  readonly lost?: number;
  readonly within: number;
}

export function Life({ life, lost = 0, ...place }: LifeProps): ReactNode {
  const heart = (index: number): ReactNode => (
    <Glyph
      name={index < life - lost ? 'hearts' : 'broken-heart'}
      colour={index < life - lost ? 'var(--red)' : undefined}
    />
  );
  return <Row {...place} count={life} step={19} each={heart} />;
}
