import type { ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import { variables } from '../parts/css-variables.ts';
import { seatColour } from '../parts/paints.ts';
import { dieShape } from './die-shapes.ts';
import styles from './Die.module.css';

/** At a steady pace. */
export const ROLLING_MS = 840;

/** How many numbers flash past before the real one. */
const TUMBLES = 6;

interface DieProps {
  readonly seat: Seat;
  readonly sides: number;
  readonly roll: number;
  readonly wanted: string;
  /** Shown once the die has come to rest. */
  readonly verdict: string | undefined;
}

export function Die({ seat, sides, roll, wanted, verdict }: DieProps): ReactNode {
  const [outline, face] = dieShape(sides);
  return (
    <div
      className={styles.tray}
      style={variables({ team: seatColour(seat), tumbling: `${ROLLING_MS}ms` })}
    >
      {wanted}
      <svg viewBox="-3 -3 106 106" className={styles.die}>
        <polygon points={outline} />
        <polygon points={face} className={styles.face} />
        {Array.from({ length: TUMBLES }, (_, tumble) => (
          <text key={tumble} x={50} y={52} className={styles.passing} style={variables({ tumble })}>
            {((roll + tumble * (sides / 2 + 1)) % sides) + 1}
          </text>
        ))}
        <text x={50} y={52} className={styles.rolled}>
          {roll}
        </text>
      </svg>
      <strong className={styles.rolled}>{verdict}</strong>
    </div>
  );
}
