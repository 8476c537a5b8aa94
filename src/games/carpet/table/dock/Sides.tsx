import type { ReactNode } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import { Stars } from '../../../../web/parts/Stars.tsx';
import { useCarpet } from '../carpet-context.ts';
import { teamOf } from '../pieces.ts';
import { sideLook } from '../side-look.ts';
import { alliancesOf, explainSides, figuresLeft } from '../sides.ts';
import styles from './Sides.module.css';

/** Each side's name and how many figures it has left. Team-mates are joined in one piece. */
export function Sides(): ReactNode {
  const { view, near, names, onExplain } = useCarpet();
  const alliances = alliancesOf(view, near).map((seats) => (
    <span key={seats.join()} className={styles.alliance} data-team={seats.length > 1 || undefined}>
      {seats.map((seat) => (
        <Side key={seat} seat={seat} />
      ))}
    </span>
  ));
  if (view.seats.length === 2) return <p className={styles.two}>{alliances}</p>;

  // A phone has room for only the start of each name, so a tap tells the rest.
  const explanation = explainSides(view, near, names);
  return (
    <button
      type="button"
      className={styles.many}
      aria-label={explanation}
      onClick={() => onExplain(explanation)}
    >
      {alliances}
    </button>
  );
}

function Side({ seat }: { readonly seat: Seat }): ReactNode {
  const { view, names } = useCarpet();
  const left = figuresLeft(view, seat);
  return (
    <span className={styles.side} style={sideLook(seat)} data-out={left === 0 || undefined}>
      <i />
      <span className={styles.name}>{names.label(seat)}</span>
      <Stars stars={view.seats[seat]?.stars} />
      <b>
        {left}
        <span className={styles.of}>/{teamOf(view, seat).length}</span>
        <span className="unseen"> figures left</span>
      </b>
    </span>
  );
}
