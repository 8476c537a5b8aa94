import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';
import styles from './Stars.module.css';

interface StarsProps {
  readonly stars: number | undefined;
  readonly className?: string;
}

/** The badge of a head start, if there is one. The parent names it for screen readers. */
export function Stars({ stars, className }: StarsProps): ReactNode {
  if (!stars) return null;
  return (
    <span className={classes(styles.stars, className)} data-stars={stars} aria-hidden>
      <Icon name="round-star" />
      <span>{stars}</span>
    </span>
  );
}
