import type { ReactNode } from 'react';
import { classes } from '../../parts/classes.ts';
import { PlayingCard } from '../../parts/PlayingCard.tsx';
import { TableButton } from '../TableButton.tsx';
import styles from './Actions.module.css';
import { useRoof } from './roof-context.ts';

/** The buttons for the present question, or else a word on what to touch. */
export function Actions({ className }: { readonly className?: string }): ReactNode {
  const { view, question } = useRoof();
  const { buttons = [], tip } = question;
  const waiting = view.placing === null ? null : view.seats[view.placing]?.card;

  return (
    <div className={classes(styles.actions, className)}>
      {buttons.map(({ lit, tap, ...button }) => (
        <TableButton
          key={button.icon}
          {...button}
          usable={lit}
          className={button.main ? styles.main : styles.other}
          onClick={tap}
        />
      ))}
      {buttons.length === 0 && tip && (
        <p className={styles.tip}>
          {waiting && <PlayingCard card={waiting} className={styles.waiting} />}
          {tip}
        </p>
      )}
    </div>
  );
}
