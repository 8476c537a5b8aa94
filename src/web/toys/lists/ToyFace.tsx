import { memo, type ReactNode } from 'react';
import { SIDES, type ToyCard as Card } from '../../../collection/toy.ts';
import { InventionIcon } from '../../inventions/InventionIcon.tsx';
import { ToyCard } from '../../parts/ToyCard.tsx';
import { hasAny, rankOrDash } from '../words.ts';
import styles from './ToyFace.module.css';

interface ToyFaceProps {
  readonly id: string;
  readonly card: Card;
  /** Shown instead of the toy's own picture. */
  readonly picture?: string;
}

/** A toy's card, with any ranks and powers that it has. */
export const ToyFace = memo(function ToyFace({ id, card, picture }: ToyFaceProps): ReactNode {
  return (
    <ToyCard id={id} card={card} picture={picture}>
      {hasAny(card, SIDES) && (
        <span className={styles.ranks}>
          {SIDES.map((side) => (
            <span key={side} style={{ gridArea: side }}>
              {rankOrDash(card[side])}
            </span>
          ))}
        </span>
      )}
      <span className={styles.powers}>
        {card.powers?.map((power, place) => (
          <InventionIcon key={place} invention={power} />
        ))}
      </span>
    </ToyCard>
  );
});
