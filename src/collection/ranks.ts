import { HIGHEST_RANK, SIDES, type Side, type Stat, type ToyCard } from './toy.ts';

export const ITEM_RANK = 5;

export type Ranks = Readonly<Record<Side, number>>;

const STAT_OF: Readonly<Record<Side, Stat>> = {
  top: 'attack',
  right: 'agility',
  bottom: 'defence',
  left: 'luck',
};

/** A toy's own ranks, or else those that its stats give. Null if it has neither. */
export function ranksOf(card: ToyCard): Ranks | null {
  const [top, right, bottom, left] = SIDES.map((side) => rankOf(card, side));
  return top && right && bottom && left ? { top, right, bottom, left } : null;
}

function rankOf(card: ToyCard, side: Side): number | undefined {
  if (card.kind === 'item') return ITEM_RANK;
  const stat = card[STAT_OF[side]];
  if (card[side] !== undefined || stat === undefined) return card[side];
  return Math.min(Math.max(Math.round(stat / 10), 1), HIGHEST_RANK);
}

/** Only an element cell can lift a rank above A. */
export function rankText(rank: number): string {
  return rank === HIGHEST_RANK ? 'A' : String(rank);
}
