import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import { IconButton } from '../parts/Button.tsx';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { seatColour } from '../parts/paints.ts';
import { Stars } from '../parts/Stars.tsx';
import type { Figure, Side } from './model/companion.ts';
import styles from './SeatPanel.module.css';
import { Tiles, type Tapping } from './Tiles.tsx';

interface SeatPanelProps extends Tapping {
  readonly seat: Seat;
  readonly name: string;
  readonly side: Side;
  readonly hasTurn: boolean;
}

function Numeral({ label, value }: Figure): ReactNode {
  // Upside down, each of these is another number.
  const isDoubtful = /^[689]+$/.test(`${value}`) && /[69]/.test(`${value}`);
  return (
    <span className={styles.figure}>
      <b data-doubtful={isDoubtful ? '' : undefined}>{value}</b> <small>{label}</small>
    </span>
  );
}

/** Like a playing card, it has its figures both ways up. */
export function SeatPanel({ seat, name, side, hasTurn, ...tapping }: SeatPanelProps): ReactNode {
  const { figures, tiles, stars } = side;
  const counters = figures.filter(({ buttons }) => buttons);
  const numerals = figures.map((figure) => <Numeral key={figure.label} {...figure} />);
  return (
    <section
      className={styles.seat}
      style={variables({ paint: seatColour(seat) })}
      aria-label={name}
      data-turn={hasTurn ? '' : undefined}
    >
      <header className={styles.header}>
        <div className={styles.figures}>{numerals}</div>
        <h2>
          <span>{name}</span>
          {hasTurn && <small>to play</small>}
          <Stars stars={stars} />
          {Boolean(stars) && <span className="unseen">, {stars} stars</span>}
        </h2>
        <div className={classes(styles.figures, styles.turned)} aria-hidden>
          {numerals}
        </div>
      </header>
      {tiles.length > 0 && <Tiles tiles={tiles} {...tapping} />}
      {counters.length > 0 && (
        <div className={styles.counters} data-scrolls>
          {counters.map((figure) => (
            <Counter key={figure.label} figure={figure} {...tapping} />
          ))}
        </div>
      )}
    </section>
  );
}

function Counter({ figure, canTap, onTap }: Tapping & { readonly figure: Figure }): ReactNode {
  const { label, buttons: [less, more] = ['', ''] } = figure;
  return (
    <div>
      <IconButton
        label={`Less: ${label}`}
        disabled={!canTap(less)}
        data-repeats
        onClick={() => onTap(less)}
      >
        <Minus />
      </IconButton>
      <strong>{label}</strong>
      <IconButton
        label={`More: ${label}`}
        disabled={!canTap(more)}
        data-repeats
        onClick={() => onTap(more)}
      >
        <Plus />
      </IconButton>
    </div>
  );
}
