import type { ReactNode } from 'react';
import styles from './Offer.module.css';

interface OfferProps {
  readonly text: string;
  /** The button that takes it up. */
  readonly children?: ReactNode;
}

/** A friendly word about something that one tap would put right. */
export function Offer({ text, children }: OfferProps): ReactNode {
  return (
    <div className={styles.offer}>
      <p role="status">{text}</p>
      {children}
    </div>
  );
}
