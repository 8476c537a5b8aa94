import type { ReactNode } from 'react';
import { STARTER_TOYS } from '../../../collection/starter.ts';
import type { Stat } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { At, Box, Glyph, INK, Label, type Spot } from '../../../web/drawing/marks.tsx';
import { CARD_SHAPE } from '../../../web/drawing/pieces.tsx';
import { elementLook } from '../../../web/parts/paints.ts';
import { STAT_ICONS } from '../../../web/parts/ToyCard.tsx';
import { poolOf } from '../../../collection/pool.ts';
import { TOYS, type Card } from '../rules/cards.ts';
import type { ChallengeRules } from '../rules/options.ts';

export const WIDTH = 48;
const SEATS = [{ pool: poolOf(STARTER_TOYS) }];

/** A starter toy, as these rules play it. */
export function starter(rules: ChallengeRules, id: string): Card {
  return must(TOYS.forSeats(SEATS, rules).cards[id]);
}

interface ToyFaceProps extends Spot {
  readonly card: Card;
  /** The one figure to show. */
  readonly stat: Stat;
  readonly resting?: boolean;
}

export function ToyFace({ card, stat, resting, x, y }: ToyFaceProps): ReactNode {
  const { colour, icon } = elementLook(card.element);
  return (
    <At x={x} y={y}>
      <At turn={resting ? 90 : 0}>
        <Box width={WIDTH} height={CARD_SHAPE * WIDTH} fill={resting ? '#d9d4cc' : undefined} />
        <Glyph name={icon} x={-16} y={-26} size={11} colour={colour} />
        <Glyph name={card.icon} x={2} y={-8} size={34} colour={colour} />
        <Glyph name={STAT_ICONS[stat]} x={-15} y={22} size={14} colour={INK} />
        <Label x={8} y={22} size={17} colour={INK}>
          {card[stat]}
        </Label>
      </At>
      {resting && (
        <Label x={14} y={-35} size={17}>
          Zzz
        </Label>
      )}
    </At>
  );
}

/** What a player says: a stat, by its icon. */
export function Call({ stat, x, y }: Spot & { readonly stat: Stat }): ReactNode {
  return (
    <At x={x} y={y}>
      <Box width={40} height={36} round={14} fill="var(--sun)" />
      <Glyph name={STAT_ICONS[stat]} size={26} colour={INK} />
    </At>
  );
}
