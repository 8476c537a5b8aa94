import type { ReactNode } from 'react';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import styles from './Fighting.module.css';

/** Each but `cheers` and `slumps` begins with a blow, which lands 300 ms in. */
export type Deed = 'lunges' | 'flinches' | 'wins' | 'falls' | 'cheers' | 'slumps';

interface FightingProps {
  readonly deed: Deed | null;
  /** The way to its foe: -1, 0 or 1 across, and then down. */
  readonly toward?: readonly [number, number];
  /** How long it stands still first, in milliseconds at a steady pace. */
  readonly wait?: number;
  readonly children: ReactNode;
}

/** A toy's card acting its part in a fight, once. */
export function Fighting({ deed, toward = [1, 0], wait = 0, children }: FightingProps): ReactNode {
  const [across, down] = toward;
  return (
    <span
      className={classes(styles.fighter, deed && styles[deed])}
      style={variables({ across, down, start: `${wait}ms` })}
      data-deed={deed ?? undefined}
    >
      {children}
    </span>
  );
}
