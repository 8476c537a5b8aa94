import { Eye } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Flip } from '../../Flip.tsx';
import { Flying } from '../../Flying.tsx';
import { useTabletop } from '../context.ts';
import { CardFace } from './CardFace.tsx';
import styles from './LyingCard.module.css';

interface LyingCardProps {
  /** Null for a card that is not known. */
  readonly id: string | null;
  /** The pile that it lies in. */
  readonly path: string;
  /** It lies face down, but the viewer knows what it is. */
  readonly isRemembered?: boolean;
}

/** A card on the table. If an event has just put it here, it flies in or turns over. */
export function LyingCard({ id, path, isRemembered }: LyingCardProps): ReactNode {
  const { event } = useTabletop();
  const [arrival] = useState(event && 'to' in event && event.to === path ? event : null);
  const isShown = arrival?.type === 'shown';
  const face = <CardFace id={id} />;

  return (
    <Flying from={arrival && !isShown ? arrival.from : null} className={styles.card}>
      {isShown && id !== null ? (
        <Flip from={<CardFace id={null} />} wait={0}>
          {face}
        </Flip>
      ) : (
        face
      )}
      {isRemembered && id !== null && <Eye className={styles.eye} aria-hidden />}
    </Flying>
  );
}
