import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import { theCards, type CardCode } from '../../../engine/playing-cards.ts';
import { variables } from '../../parts/css-variables.ts';
import { seatColour } from '../../parts/paints.ts';
import { PlayingCard } from '../../parts/PlayingCard.tsx';
import styles from './OpenHand.module.css';

interface OpenHandProps {
  readonly seat: Seat;
  readonly names: Names;
  readonly cards: readonly (CardCode | null)[];
}

/** A rival's hand in one short row, for a replay with all cards up. */
export function OpenHand({ seat, names, cards }: OpenHandProps): ReactNode {
  const shown = cards.filter((code) => code !== null);
  return (
    <div
      role="img"
      aria-label={sentence(`${names.whose(seat)} hand: ${theCards(shown) || 'empty'}`)}
      className={styles.hand}
      style={variables({ colour: seatColour(seat) })}
    >
      <span className={styles.name}>{names.label(seat)}</span>
      {shown.map((code) => (
        <PlayingCard key={code} card={code} className={styles.card} />
      ))}
    </div>
  );
}
