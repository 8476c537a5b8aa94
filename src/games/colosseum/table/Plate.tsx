import type { ReactNode } from 'react';
import { isRed } from '../../../engine/playing-cards.ts';
import { hpLeftOf, powerOf } from '../rules/creatures.ts';
import type { CreatureView } from '../rules/index.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { SuitMark } from '../../../web/parts/PlayingCard.tsx';
import styles from './Plate.module.css';

const MOST_PIPS = 6;

/** A creature's health, damage and energy. In a small spot it is one line, of health and energy. */
export function Plate({ creature }: { readonly creature: CreatureView }): ReactNode {
  const { hp, energy, attackCost, suit } = creature;
  const left = hpLeftOf(creature);
  const pips = Array.from({ length: Math.min(MOST_PIPS, Math.max(attackCost, energy.length)) });

  return (
    <span className={classes(styles.plate, isRed(suit) && styles.red)}>
      <span
        className={classes(styles.health, left <= hp / 3 && styles.low)}
        style={variables({ share: left / hp })}
      >
        {left}
        <span className={styles.full}>/{hp}</span>
      </span>
      <span className={styles.figures}>
        <Icon name="broadsword" />
        {powerOf(creature)}
        <span className={styles.pips}>
          {pips.map((_, index) => (
            <i key={index}>{index < energy.length && <SuitMark suit={suit} />}</i>
          ))}
        </span>
      </span>
      <span className={styles.energy}>
        <SuitMark suit={suit} />
        {energy.length}/{attackCost}
      </span>
    </span>
  );
}
