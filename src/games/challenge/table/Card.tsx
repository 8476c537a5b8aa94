import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { classes } from '../../../web/parts/classes.ts';
import { seatColour } from '../../../web/parts/paints.ts';
import { ToyBack, ToyCard } from '../../../web/parts/ToyCard.tsx';
import { Flying } from '../../../web/tables/Flying.tsx';
import { cardOf } from '../rules/stakes.ts';
import styles from './Card.module.css';
import { statInPlay } from './knowledge.ts';
import { useChallenge } from './table-context.ts';

interface CardProps {
  readonly seat: Seat;
  /** Null lies face down. */
  readonly id: string | null;
  /** A word or two across the picture. */
  readonly ribbon?: string;
  readonly rests?: boolean;
}

/** One of a seat's cards, with the stat in play picked out. */
export function Card({ seat, id, ribbon, rests = false }: CardProps): ReactNode {
  const table = useChallenge();
  if (id === null) return <ToyBack colour={seatColour(seat)} />;

  const { spent } = must(table.view.seats[seat]);
  const words = ribbon ?? (spent.includes(id) && !rests ? 'spent' : undefined);
  const stat = rests ? null : statInPlay(table);
  return (
    <ToyCard
      id={id}
      card={cardOf(table.view, id)}
      stat={stat}
      className={rests ? styles.resting : undefined}
    >
      {words && <span className={classes(styles.ribbon, stat && styles.lower)}>{words}</span>}
    </ToyCard>
  );
}

/** A card in a deck or a resting pile, which flies there when it leaves a battle. */
export function StowedCard({ seat, id, rests }: CardProps): ReactNode {
  const event = useChallenge().happening?.event;
  const moves = event?.type === 'returned' || event?.type === 'rested' || event?.type === 'joined';
  const arrives = moves && event.seat === seat && event.card.id === id;
  const from = event?.type === 'joined' ? event.from : seat;
  return (
    <Flying from={arrives ? `spot ${from}` : null} className={styles.stowed}>
      <Card seat={seat} id={id} rests={rests} />
    </Flying>
  );
}
