import type { ReactNode } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import { variables } from '../../../parts/css-variables.ts';
import { seatColour } from '../../../parts/paints.ts';
import type { Depiction } from './depiction.ts';
import { Picture } from './Picture.tsx';
import styles from './Token.module.css';

/** Each seat has a shape as well as a colour. These lie in a box 100 across. */
const SHAPES = [
  'M50 4a46 46 0 1 0 .1 0z',
  'M26 7h48q19 0 19 19v48q0 19-19 19h-48q-19 0-19-19v-48q0-19 19-19z',
  'M50 2 93 26v48L50 98 7 74V26z',
  'M50 0 100 50 50 100 0 50z',
  'M50 3 98 38 80 95H20L2 38z',
  'M8 7h84v46q0 30-42 45Q8 83 8 53z',
  'M8 94V46a42 42 0 0 1 84 0v48z',
  'M27 4h46v23h23v46H73v23H27V73H4V27h23z',
];
const PEBBLE = 'M22 18Q48 0 78 16q22 22 14 54-16 28-52 24Q6 86 5 54q2-24 17-36z';

interface TokenProps {
  /** Null for a piece that is nobody's. */
  readonly owner: Seat | null;
  readonly picture?: Depiction;
}

/** A playing piece that fills its parent's width. */
export function Token({ owner, picture }: TokenProps): ReactNode {
  const shape = owner === null ? PEBBLE : SHAPES[owner % SHAPES.length];
  return (
    <span
      className={styles.token}
      style={variables({ paint: owner === null ? '#6f6258' : seatColour(owner) })}
    >
      <svg viewBox="-4 -4 108 112" className={styles.shape} aria-hidden>
        <path d={shape} className={styles.edge} />
        <path d={shape} className={styles.top} />
        {!picture && <path d={shape} className={styles.groove} />}
      </svg>
      {picture && (
        <span className={styles.picture}>
          <Picture of={picture} />
        </span>
      )}
    </span>
  );
}
