import { ArrowLeft, Home, Lightbulb, Menu, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton, IconLink } from '../parts/Button.tsx';
import styles from './GameScreen.module.css';
import { Ticker } from './Log.tsx';
import type { Session } from './session.ts';

interface BarProps {
  readonly session: Session;
  readonly log: readonly string[];
  readonly banner: ReactNode;
  readonly back?: string;
  readonly canMove: boolean;
  readonly hinting: boolean;
  /** Absent where hints are not allowed. */
  readonly onHint?: () => void;
  readonly onMenu: () => void;
}

export function Bar(props: BarProps): ReactNode {
  const { session, log, banner, back, canMove, hinting, onHint, onMenu } = props;
  return (
    <header className={styles.bar}>
      <IconLink to={back ?? '/'} label={back ? 'Back' : 'Home'} look="quiet">
        {back ? <ArrowLeft /> : <Home />}
      </IconLink>
      <h1>{session.game.name}</h1>
      <div className={styles.banner}>{banner}</div>
      <Ticker lines={log} className={styles.ticker} />
      {session.takeBack && (
        <IconButton
          label="Take back"
          look="quiet"
          disabled={!session.canTakeBack?.()}
          onClick={() => session.takeBack?.()}
        >
          <Undo2 />
        </IconButton>
      )}
      {onHint && (
        <IconButton
          label="Hint"
          look="quiet"
          className={styles.aboveNote}
          disabled={!canMove}
          aria-expanded={hinting}
          onClick={onHint}
        >
          {hinting ? <X /> : <Lightbulb />}
        </IconButton>
      )}
      <IconButton label="Menu" look="quiet" className={styles.aboveNote} onClick={onMenu}>
        <Menu />
      </IconButton>
    </header>
  );
}
