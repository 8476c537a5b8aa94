import type { ReactNode } from 'react';
import type { Invention } from '../../engine/invention.ts';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { Icon } from '../parts/Icon.tsx';
import { PLAIN_ICON } from './icons.ts';
import styles from './InventionIcon.module.css';

const PAINTS = ['purple', 'teal', 'orange', 'pink', 'green', 'blue', 'red'];

type Pictured = Pick<Invention, 'icon'>;

/** It follows from the picture, so that a card keeps its colour while its name is typed. */
export function colourOf({ icon = PLAIN_ICON }: Pictured): string {
  const sum = new TextEncoder().encode(icon).reduce((total, code) => total + code, 0);
  return `var(--${PAINTS[sum % PAINTS.length]})`;
}

interface InventionIconProps {
  readonly invention: Pictured;
  readonly isSpent?: boolean;
  readonly className?: string;
}

/** Its picture on a token, 1em across. */
export function InventionIcon({ invention, isSpent, className }: InventionIconProps): ReactNode {
  return (
    <span
      className={classes(styles.token, isSpent && styles.spent, className)}
      style={variables({ paint: colourOf(invention) })}
    >
      <Icon name={invention.icon} otherwise={PLAIN_ICON} />
    </span>
  );
}
