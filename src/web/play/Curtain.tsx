import { useEffect, useRef, type ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import { variables } from '../parts/css-variables.ts';
import { Icon } from '../parts/Icon.tsx';
import { seatColour } from '../parts/paints.ts';
import { useReadAloud } from '../sound/read-aloud.ts';
import styles from './Curtain.module.css';

const LINES_OF_NEWS = 3;

interface CurtainProps {
  readonly seat: Seat;
  readonly names: Names;
  /** A spectator's, so that the next player can see what they missed. */
  readonly log: readonly string[];
  readonly onLift: () => void;
}

/** Only its button lifts it, so that a thumb on its edge does not, as the screen is passed. */
export function Curtain({ seat, names, log, onLift }: CurtainProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!document.activeElement?.closest('[role="dialog"]')) button.current?.focus();
  }, []);
  const request = `Pass the screen to ${names.who(seat)}`;
  useReadAloud(request);

  return (
    <div className={styles.curtain} style={variables({ cloth: seatColour(seat) })}>
      <Icon name="theater-curtains" className={styles.emblem} />
      <button ref={button} type="button" data-curtain className={styles.lift} onClick={onLift}>
        <span className={styles.request}>{request}</span>
        <span>Tap here when nobody else is looking</span>
      </button>
      <div className={styles.news} aria-hidden>
        {log.slice(-LINES_OF_NEWS).map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    </div>
  );
}
