import { useState, type ReactNode } from 'react';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { classes } from '../../parts/classes.ts';
import { variables } from '../../parts/css-variables.ts';
import { PlayingCard } from '../../parts/PlayingCard.tsx';
import { useSize, type Size } from '../../parts/use-size.ts';
import styles from './CardRows.module.css';
import { fitCards, GAP } from './fit.ts';

interface CardRowsProps {
  /** Null for each card that lies face down. */
  readonly cards: readonly (CardCode | null)[];
  /** A card to turn to, if there are too many to show at once. */
  readonly wanted?: CardCode | null;
  /** Draws a card that is face up, to fill its place. */
  readonly children: (code: CardCode) => ReactNode;
}

/** A hand of playing cards, as large as its parent's box allows. */
export function CardRows(props: CardRowsProps): ReactNode {
  const [room, box] = useSize();
  return (
    <div ref={box} className={styles.room} data-hand>
      {room.width > 0 && <Rows {...props} room={room} />}
    </div>
  );
}

function Rows({ cards, wanted, room, children }: CardRowsProps & { room: Size }): ReactNode {
  const { width, height, columns, places } = fitCards(cards.length, room);
  const [turned, setTurned] = useState({ page: 0, wanted: null as typeof wanted });

  // The last place goes to the button that turns the page.
  const perPage = Math.max(1, places < cards.length ? places - 1 : places);
  const pages = Math.max(1, Math.ceil(cards.length / perPage));
  const sought = wanted && wanted !== turned.wanted ? cards.indexOf(wanted) : -1;
  const page = sought >= 0 ? Math.floor(sought / perPage) : turned.page % pages;
  const shown = cards.slice(page * perPage, (page + 1) * perPage);

  return (
    <div
      className={styles.rows}
      style={variables({ width: `${width}px`, height: `${height}px`, gap: `${GAP}px`, columns })}
    >
      {shown.map((code, index) => (
        <div key={code ?? index} className={styles.place}>
          {code === null ? <PlayingCard card={null} fill /> : children(code)}
        </div>
      ))}
      {pages > 1 && (
        <button
          type="button"
          className={classes(styles.place, styles.more)}
          onClick={() => setTurned({ page: page + 1, wanted })}
        >
          {cards.length - shown.length} more
        </button>
      )}
    </div>
  );
}
