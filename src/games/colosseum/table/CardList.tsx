import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import { useArena } from './arena-context.ts';
import styles from './CardList.module.css';
import { explainCard } from './words.ts';

/** Cards, each beside what it does for a seat. */
export function CardList({ cards, seat }: { cards: readonly CardCode[]; seat: Seat }): ReactNode {
  const { view } = useArena();
  return (
    // Its dialog scrolls, and the keyboard needs something there to scroll it by.
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <ul className={styles.list} tabIndex={0} aria-label="Cards">
      {cards.map((code) => (
        <li key={code}>
          <PlayingCard card={code} />
          {explainCard(code, view, seat)}
        </li>
      ))}
    </ul>
  );
}
