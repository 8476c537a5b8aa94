import type { ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import { variables } from '../parts/css-variables.ts';
import { Icon } from '../parts/Icon.tsx';
import { Aside } from '../parts/Page.tsx';
import { seatColour } from '../parts/paints.ts';
import seatStyles from '../setup/SeatForm.module.css';
import styles from './online.module.css';
import { nameOf, statusOf, type SeatProps } from './visit.ts';

interface SeatCardProps extends SeatProps {
  /** A button beside the name. */
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

/** Who has a seat and whether they are here, above what can be done about it. */
export function SeatCard({ visit, seat, action, children }: SeatCardProps): ReactNode {
  const sitter = must(visit.lobby.seats[seat]);
  const person = sitter.name === null ? 'wooden-chair' : 'meeple';

  return (
    <fieldset
      className={seatStyles.seat}
      style={variables({ colour: seatColour(seat) })}
      aria-label={`Player ${seat + 1}`}
    >
      <div className={seatStyles.head}>
        <Icon name={sitter.bot ? 'vintage-robot' : person} />
        <div className={styles.sitter}>
          <strong>{nameOf(sitter)}</strong>
          <Aside>{statusOf(visit, seat, sitter)}</Aside>
        </div>
        {action}
      </div>
      {children}
    </fieldset>
  );
}
