import type { ReactNode } from 'react';
import type { Outlook } from '../rules/stakes.ts';
import { classes } from '../../../web/parts/classes.ts';
import styles from './OutlookBar.module.css';

interface OutlookBarProps {
  readonly outlook: Outlook;
  readonly className?: string;
}

/** Fills with the share of the possible cards that would be beaten, and then tied. */
export function OutlookBar({ outlook, className }: OutlookBarProps): ReactNode {
  return (
    <span className={classes(styles.bar, className)}>
      <span className={styles.beats} style={{ flexGrow: outlook.beats.length }} />
      <span className={styles.ties} style={{ flexGrow: outlook.ties.length }} />
      <span style={{ flexGrow: outlook.losesTo.length }} />
    </span>
  );
}
