import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { count } from '../../../engine/words.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { seatColour } from '../../../web/parts/paints.ts';
import styles from './Plate.module.css';
import { emblemOf } from './RankCard.tsx';
import type { Triad } from './use-placing.ts';

interface PlateProps {
  readonly triad: Triad;
  readonly seat: Seat;
  readonly className?: string;
}

/** A seat's name and its score. */
export function Plate({ triad: { view, names }, seat, className }: PlateProps): ReactNode {
  const { score } = must(view.seats[seat]);
  return (
    <p
      className={classes(styles.plate, view.toMove === seat && styles.toMove, className)}
      style={variables({ owner: seatColour(seat) })}
      data-thing={`seat ${seat}`}
    >
      <Icon name={emblemOf(seat)} />
      <span className={styles.name}>{names.label(seat)}</span>
      <strong key={score} aria-hidden>
        {score}
      </strong>
      <span className="unseen">: {count(score, 'card')} owned</span>
    </p>
  );
}
