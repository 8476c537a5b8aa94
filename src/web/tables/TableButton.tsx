import type { ReactNode } from 'react';
import { Button } from '../parts/Button.tsx';
import { classes } from '../parts/classes.ts';
import { Icon } from '../parts/Icon.tsx';
import { marks } from './marks.ts';
import styles from './TableButton.module.css';

interface TableButtonProps {
  readonly label: ReactNode;
  readonly icon?: string;
  /** In place of an icon. It is given the room of a small card. */
  readonly picture?: ReactNode;
  /** What is at stake, in a few words. */
  readonly stakes?: string | null;
  /** One that is not usable can still be tapped, to be told why. */
  readonly usable: boolean;
  readonly hinted?: boolean;
  readonly main?: boolean;
  readonly className?: string;
  readonly onClick: () => void;
}

/** For a move that has no piece to touch, such as ending the turn. */
export function TableButton(props: TableButtonProps): ReactNode {
  const { label, icon, picture, stakes, usable, hinted, main, className, onClick } = props;
  return (
    <Button
      look={main && usable ? 'primary' : 'plain'}
      className={classes(styles.button, !usable && styles.unusable, className)}
      aria-disabled={!usable}
      {...marks(usable, hinted)}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {picture && <span className={styles.picture}>{picture}</span>}
      <span className={styles.words}>
        {label}
        {stakes && <small>{stakes}</small>}
      </span>
    </Button>
  );
}
