import { motion } from 'motion/react';
import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { sentence } from '../../../engine/names.ts';
import { classes } from '../../../web/parts/classes.ts';
import { draggable } from '../../../web/parts/drag.ts';
import { withFaceDown } from '../../../web/tables/face-down.ts';
import { marks } from '../../../web/tables/marks.ts';
import styles from './Hand.module.css';
import { RankCard } from './RankCard.tsx';
import { placeMove, type Triad } from './use-placing.ts';
import { describeCard } from './words.ts';

/** A hand as the viewer knows it, with null for each unknown card. */
function cardsOf({ view, allViews }: Triad, seat: Seat): readonly (string | null)[] {
  const { hand, hidden } = must(view.seats[seat]);
  const whole = allViews?.[seat]?.seats[seat]?.hand;
  // `allViews` runs ahead while a move is acted out, and Sudden Death may have refilled the hand.
  if (whole?.length === hand.length + hidden) return whole;
  return withFaceDown(hand, hand.length + hidden);
}

/** Names the copy of a card that follows those in `before`, for Motion to fly it by. */
function flightId(seat: Seat, id: string | null, before: readonly (string | null)[]): string {
  return `${seat}:${id ?? '?'}:${before.filter((other) => other === id).length}`;
}

/** The name that a card which has just been placed had in its hand. */
export function flightIdOfPlaced(triad: Triad, seat: Seat, id: string): string {
  const { view, allViews } = triad;
  const wasSeen = view.rules.open || view.seat === seat || allViews !== undefined;
  return flightId(seat, wasSeen ? id : null, cardsOf(triad, seat));
}

interface HandProps {
  readonly triad: Triad;
  readonly seat: Seat;
  readonly className?: string;
}

export function Hand({ triad, seat, className }: HandProps): ReactNode {
  const { view, names } = triad;
  const cards = cardsOf(triad, seat);

  return (
    <div
      role="group"
      aria-label={sentence(`${names.whose(seat)} hand`)}
      className={classes(styles.hand, className)}
      data-hand={seat === view.seat || undefined}
    >
      {cards.map((id, index) => {
        const name = flightId(seat, id, cards.slice(0, index));
        return (
          <HeldCard key={name} triad={triad} seat={seat} id={id} place={index}>
            <motion.span layoutId={name}>
              <RankCard view={view} id={id} owner={seat} />
            </motion.span>
          </HeldCard>
        );
      })}
    </div>
  );
}

interface HeldCardProps extends HandProps {
  readonly id: string | null;
  readonly place: number;
  readonly children: ReactNode;
}

function HeldCard({ triad, seat, id, place, children }: HeldCardProps): ReactNode {
  const { view, placing, onMove, onRefused, onExplain } = triad;
  const words = id === null ? 'A face-down card.' : describeCard(view, id);
  const card = seat === view.seat && placing.all.length > 0 ? id : null;
  const usable = placing.all.some((placement) => placement.card === card);
  const chosen = placing.card === card && placing.place === place;
  const hinted = seat === view.turn && placing.hinted?.card === id && placing.card !== id;

  const tap = (): void => {
    if (card === null || chosen) onExplain(words);
    else if (usable) placing.choose(card, place);
    else onRefused(placeMove({ card, cell: view.board.indexOf(null) + 1 }));
  };
  const drag =
    card !== null &&
    draggable({
      onLift: () => placing.choose(card, place),
      onHover: (cell) => placing.touch({ landing: cell === null ? undefined : Number(cell) }),
      onDrop: (cell) => cell !== null && onMove(placeMove({ card, cell: Number(cell) })),
      snap: 24,
    });

  return (
    <button
      type="button"
      className={styles.held}
      aria-label={words}
      aria-pressed={usable ? chosen : undefined}
      data-thing={`held ${seat} ${id}`}
      {...marks(usable && placing.card === undefined, hinted)}
      {...(usable && drag)}
      onClick={tap}
    >
      {children}
    </button>
  );
}
