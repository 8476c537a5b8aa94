import type { ReactNode } from 'react';
import { classes } from '../parts/classes.ts';
import styles from './Note.module.css';

interface NoteProps {
  readonly label: string;
  /** `NoteButton`s, one under each of the bar's buttons that stay in view. */
  readonly buttons: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A hint's or a coach's words. They lie over the bar, and so leave the whole table in view. */
export function Note({ label, buttons, className, children }: NoteProps): ReactNode {
  return (
    <section className={classes(styles.note, className)} aria-label={label}>
      <div className={styles.words}>{children}</div>
      <div className={styles.buttons}>{buttons}</div>
    </section>
  );
}

interface NoteButtonProps {
  readonly main?: boolean;
  readonly label?: string;
  readonly className?: string;
  readonly children: ReactNode;
  readonly onClick: () => void;
}

export function NoteButton({
  main,
  label,
  className,
  children,
  onClick,
}: NoteButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      className={classes(styles.button, main && styles.main, className)}
      onClick={onClick}
    >
      <span>{children}</span>
    </button>
  );
}
