// The things that lie on a table. Each is placed by its middle.

import type { ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import {
  ACE,
  codeOf,
  isJoker,
  isRed,
  JACK,
  rankOf,
  suitOf,
  type Card,
  type Suit,
} from '../../engine/playing-cards.ts';
import { seatColour } from '../parts/paints.ts';
import { dieShape } from '../tables/die-shapes.ts';
import styles from './drawing.module.css';
import { At, Box, CREAM, Glyph, INK, Label, Ring, Row, SUN, type Spot } from './marks.tsx';

/** A card's height, for a width of 1. */
export const CARD_SHAPE = 1.4;
/** A narrower card has no room for its court picture. */
const PICTURED_WIDTH = 34;

export function suitColour(suit: Suit): string {
  return isRed(suit) ? '#d0211c' : '#1d1720';
}

/** The first seat's pieces are solid and the second's pale, so they differ without colour. */
export function paintsOf(seat: Seat): { readonly fill: string; readonly ink: string } {
  const colour = seatColour(seat);
  return seat === 0 ? { fill: colour, ink: '#fff' } : { fill: '#ffe9e0', ink: colour };
}

interface CardProps extends Spot {
  /** Left out, it lies face down. */
  readonly card?: Card;
  readonly width?: number;
  /** Whose back it has. */
  readonly seat?: Seat;
  readonly lit?: boolean;
}

export function DrawnCard({ card, x, y, width = 26, seat = 0, lit }: CardProps): ReactNode {
  const height = CARD_SHAPE * width;
  return (
    <At x={x} y={y}>
      <g data-drawn={card === undefined ? 'back' : codeOf(card)}>
        <Box width={width} height={height} round={width / 9} fill="#fff" />
        {card === undefined ? <Back width={width} seat={seat} /> : <Face {...{ card, width }} />}
      </g>
      {lit && <Ring width={width + 3} height={height + 3} />}
    </At>
  );
}

function Back({ width, seat }: { readonly width: number; readonly seat: Seat }): ReactNode {
  const [across, down] = [width - 5, CARD_SHAPE * width - 5];
  const box = { x: -across / 2, y: -down / 2, width: across, height: down };
  return (
    <>
      <rect {...box} rx={2} fill={seatColour(seat)} />
      <Glyph name="crossed-swords" size={width / 2} colour={SUN} />
    </>
  );
}

function Face({ card, width }: { readonly card: Card; readonly width: number }): ReactNode {
  if (isJoker(card)) return <Glyph name="jester-hat" size={0.8 * width} colour="var(--purple)" />;
  const [code, suit, rank] = [codeOf(card), suitOf(card), rankOf(card)];
  const colour = suitColour(suit);
  const isPictured = width >= PICTURED_WIDTH && rank >= JACK && rank < ACE;
  const size = isPictured ? 14 : Math.max(13, 0.6 * width);
  const [left, top] = [1.5 - width / 2, 1.5 - (CARD_SHAPE * width) / 2];
  const picture = { x: left, y: top, width: -2 * left, height: -2 * top };
  return (
    <>
      {isPictured && <image href={`art/cards/${code}.svg`} {...picture} />}
      {isPictured && <rect x={left} y={top} width={14} height={28} rx={3} fill="#fff" />}
      <At {...(isPictured && { x: left + 7, y: top + 14 })}>
        <Label y={-0.5 * size} size={size} colour={colour}>
          {code.slice(0, -1)}
        </Label>
        <Glyph name={suit} y={0.48 * size} size={0.85 * size} colour={colour} />
      </At>
    </>
  );
}

interface CardsProps extends Omit<CardProps, 'card'> {
  /** The cards, or how many lie face down. */
  readonly cards: readonly Card[] | number;
  readonly within?: number;
}

/** Side by side, or overlapping if they must be. */
export function Cards({ cards, x, y, within, width = 26, ...look }: CardsProps): ReactNode {
  const isHidden = typeof cards === 'number';
  return (
    <Row
      {...{ x, y, within }}
      count={isHidden ? cards : cards.length}
      step={isHidden ? 0.7 * width : width + 2}
      each={(index) => (
        <DrawnCard card={isHidden ? undefined : cards[index]} width={width} {...look} />
      )}
    />
  );
}

export function Deck({ x = 0, y = 0, ...look }: Omit<CardProps, 'card'>): ReactNode {
  return [2, 0, -2].map((by) => <DrawnCard key={by} x={x + by} y={y + by} {...look} />);
}

interface DieProps extends Spot {
  readonly sides: number;
  readonly shows: number;
  readonly size?: number;
}

export function DrawnDie({ sides, shows, x, y, size = 34 }: DieProps): ReactNode {
  const [outline, face] = dieShape(sides);
  return (
    <At x={x} y={y}>
      <g transform={`scale(${size / 100}) translate(-50 -50)`} className={styles.piece}>
        <polygon points={outline} fill={SUN} strokeWidth={4} />
        <polygon points={face} fill={CREAM} stroke="none" />
      </g>
      <Label size={Math.max(13, size / 2)} colour={INK}>
        {shows}
      </Label>
    </At>
  );
}

/** A block, or the number that hits. */
export function Shield(props: Spot & { readonly children?: ReactNode }): ReactNode {
  return (
    <At x={props.x} y={props.y}>
      <path d="M0-13 11-9V1Q11 9 0 14-11 9-11 1V-9Z" fill="#d6e6f5" className={styles.piece} />
      <Label colour={INK}>{props.children}</Label>
    </At>
  );
}

/** A cup, to go beside whoever has won. */
export function Winner({ x, y }: Spot): ReactNode {
  return (
    <At x={x} y={y}>
      <circle r={16} fill={SUN} className={styles.piece} />
      <Glyph name="trophy-cup" size={22} colour={INK} />
    </At>
  );
}
