import type { ReactNode } from 'react';
import { classes } from '../../../web/parts/classes.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import styles from './TeamFlag.module.css';

/** People count teams from 1. */
export function TeamFlag({
  team,
  className,
}: {
  team: number | null;
  className?: string;
}): ReactNode {
  if (team === null) return null;
  return (
    <span className={classes(styles.flag, team % 2 === 1 && styles.dark, className)}>
      <Icon name="flying-flag" />
      {team + 1}
    </span>
  );
}
