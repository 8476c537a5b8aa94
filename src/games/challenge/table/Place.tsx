import { useState, type ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { count } from '../../../engine/words.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { seatColour } from '../../../web/parts/paints.ts';
import { marks } from '../../../web/tables/marks.ts';
import { textOf } from '../rules/notation.ts';
import { challengeStakes } from '../rules/stakes.ts';
import { Piles } from './Piles.tsx';
import styles from './Place.module.css';
import { SeatDialog } from './SeatDialog.tsx';
import { useChallenge } from './table-context.ts';
import { challengeOutlook, describeSeat } from './words.ts';

interface PlaceProps {
  readonly seat: Seat;
  readonly className?: string;
}

/** A seat at the table. Tapping it challenges it, if a card and a stat are chosen, or else looks closer. */
export function Place({ seat, className }: PlaceProps): ReactNode {
  const table = useChallenge();
  const { view, near, names, legalMoves, choosing, onMove, onRefused } = table;
  const [looking, setLooking] = useState(false);
  const { deckCount, out } = must(view.seats[seat]);

  const { card, stat } = choosing.selection;
  const aim = card && stat && seat !== near ? { target: seat, card, stat } : null;
  const move = aim && textOf({ verb: 'challenge', ...aim });
  const lit = move !== null && legalMoves.includes(move);
  const stakes = aim && lit ? challengeOutlook(challengeStakes(view, aim)) : null;
  const { hinted } = choosing;
  const isOneOfSeveral = choosing.all.some((to) => to.verb === 'challenge' && to.target !== seat);
  const pointedAt =
    hinted?.verb === 'challenge' && hinted.target === seat && isOneOfSeveral
      ? { card: hinted.card, stat: hinted.stat }
      : null;

  const tap = (): void => {
    if (move !== null) (lit ? onMove : onRefused)(move);
    else if (pointedAt && legalMoves.length > 0) choosing.select(pointedAt);
    else setLooking(true);
  };

  return (
    <>
      <button
        type="button"
        className={classes(
          styles.place,
          view.toMove === seat && styles.toMove,
          deckCount === 0 && view.turnNumber > 0 && styles.beaten,
          className,
        )}
        style={variables({ owner: seatColour(seat) })}
        aria-label={`${lit ? 'Challenge ' : ''}${describeSeat(table, seat)}${stakes ? ` Your card ${stakes}.` : ''}`}
        data-target={lit || undefined}
        data-thing={`seat ${seat}`}
        {...marks(lit, move === null ? pointedAt !== null : move === table.hinted)}
        onClick={tap}
      >
        <span className={styles.inside}>
          <span className={styles.plate}>
            <span className={styles.name}>{names.label(seat)}</span>
            <span className={styles.count}>{out ? 'out' : count(deckCount, 'card')}</span>
          </span>
          <Piles seat={seat} />
        </span>
        {stakes && <span className={styles.stakes}>{stakes}</span>}
      </button>
      {looking && <SeatDialog seat={seat} onClose={() => setLooking(false)} />}
    </>
  );
}
