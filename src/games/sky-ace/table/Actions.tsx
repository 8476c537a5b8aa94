import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { classes } from '../../../web/parts/classes.ts';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import { OpenHand } from '../../../web/tables/card-rows/OpenHand.tsx';
import { TableButton } from '../../../web/tables/TableButton.tsx';
import styles from './Actions.module.css';
import { cardsHeld, useRoof } from './roof-context.ts';

/** The buttons for the present choice; or else a word on what to touch, or a rival's open hand. */
export function Actions({ rival, className }: { rival: Seat; className?: string }): ReactNode {
  const roof = useRoof();
  const { view, names, offers, replay, allViews } = roof;
  const { buttons = [], tip } = offers;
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
      {buttons.length === 0 && allViews && (
        <OpenHand seat={rival} names={names} cards={cardsHeld(roof, rival)} />
      )}
      {buttons.length === 0 && tip && !replay && (
        <p className={styles.tip}>
          {waiting && <PlayingCard card={waiting} className={styles.waiting} />}
          {tip}
        </p>
      )}
    </div>
  );
}
