import { memo, type ReactNode } from 'react';
import { SIDES, type ToyCard as Card } from '../../../collection/toy.ts';
import { ToyCard } from '../../parts/ToyCard.tsx';
import { hasAny, rankOrDash } from '../words.ts';
import styles from './ToyFace.module.css';

interface ToyFaceProps {
  readonly id: string;
  readonly card: Card;
  /** Shown instead of the toy's own picture. */
  readonly picture?: string;
}

/** A toy's card, with its ranks too if it has any. */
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
    </ToyCard>
  );
});
