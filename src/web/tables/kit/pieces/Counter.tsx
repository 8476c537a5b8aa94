import type { ReactNode } from 'react';
import { labelOf, type Site } from '../../../../kit/layout.ts';
import type { CounterZone } from '../../../../kit/zones/values.ts';
import { classes } from '../../../parts/classes.ts';
import { variables } from '../../../parts/css-variables.ts';
import { Icon } from '../../../parts/Icon.tsx';
import { iconFor } from '../../pictures.ts';
import { useSeen, useTabletop } from '../context.ts';
import { usePrevious } from '../use-previous.ts';
import { titleOf } from '../words.ts';
import styles from './Counter.module.css';
import chips from './Chip.module.css';

/** A larger supply is only a number. */
const LARGEST_HEAP = 40;

/** A number, which shows by how much it has just changed. */
export function Counter({ site }: { readonly site: Site }): ReactNode {
  const { game } = useTabletop();
  const value = useSeen<number>(site);
  const change = value - usePrevious(value);
  const icon = iconFor(labelOf(site));
  const { start } = site.zone as CounterZone;
  const chip = (
    <p className={classes(chips.chip, site.owner === null && chips.shared)}>
      {icon && <Icon name={icon} className={chips.icon} />}
      <span className={chips.name}>{titleOf(site)}</span>{' '}
      <b key={value} className={classes(chips.value, change !== 0 && chips.changed)}>
        {rounded(value)}
      </b>
      {change !== 0 && (
        <span
          key={`by ${value}`}
          className={classes(styles.change, change < 0 && styles.loss)}
          aria-hidden
        >
          {change > 0 ? '+' : '−'}
          {rounded(Math.abs(change))}
        </span>
      )}
    </p>
  );

  // Where counters are all that is shared, a supply of things is the game, so each is drawn.
  const isAllThereIs = Object.values(game.kit.zones).every(
    ({ kind }) => kind === 'counter' || kind === 'note',
  );
  const isSupply = site.owner === null && start > 0 && Math.max(start, value) <= LARGEST_HEAP;
  if (!isAllThereIs || !isSupply) return chip;

  const places = Math.ceil(Math.max(start, value));
  return (
    <div className={styles.supply}>
      <div
        className={styles.heap}
        style={variables({ across: Math.ceil(Math.sqrt(places * 1.5)) })}
      >
        {Array.from({ length: places }, (_, place) => (
          <span key={place} className={classes(styles.thing, place >= value && styles.gone)}>
            <Icon name={icon ?? 'round-star'} />
          </span>
        ))}
      </div>
      {chip}
    </div>
  );
}

function rounded(value: number): string {
  return String(Math.round(value * 100) / 100);
}
