import type { ReactNode } from 'react';
import { isRed, type Suit } from '../../../engine/playing-cards.ts';
import { classes } from '../../../web/parts/classes.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { useArena } from './arena-context.ts';
import styles from './TypeWheel.module.css';
import { explainTypes } from './words.ts';

/** Clockwise from the top, each strong against the next. */
const WHEEL: readonly Suit[] = ['spades', 'hearts', 'clubs', 'diamonds'];

export function TypeWheel({ className }: { readonly className?: string }): ReactNode {
  const { view, onExplain } = useArena();
  return (
    <button
      type="button"
      className={classes(styles.wheel, className)}
      aria-label="Type wheel"
      onClick={() => onExplain(explainTypes(view.rules))}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden>
        <circle r={48} fill="#fffaf0" stroke="#8d4a24" strokeWidth={3} />
        {WHEEL.map((suit, index) => {
          const angle = (index * Math.PI) / 2;
          return (
            <g key={suit}>
              <path
                d="M15-29A33 33 0 0 1 28-17m1-8-1 8-8-1"
                transform={`rotate(${index * 90})`}
                fill="none"
                stroke="#8d4a24"
                strokeWidth={3.5}
                strokeLinecap="round"
                strokeLinejoin="round"
              />
              <Icon
                name={suit}
                x={29 * Math.sin(angle) - 13}
                y={-29 * Math.cos(angle) - 13}
                width={26}
                height={26}
                color={isRed(suit) ? '#d0211c' : '#1d1720'}
              />
            </g>
          );
        })}
      </svg>
    </button>
  );
}
