import { GripVertical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FREQUENCY_NAMES, POWER_NAMES } from '../rules/hero.ts';
import { classes } from '../../../web/parts/classes.ts';
import { draggable } from '../../../web/parts/drag.ts';
import { frequencyIn, swapped, type Power } from './designs.ts';
import styles from './PowerRanks.module.css';
import { FREQUENCY_RANKS, POWER_PLACES, PowerMark, tintOf } from './powers.tsx';

interface PowerRanksProps<P extends Power> {
  readonly title: string;
  /** In the order to show them, which never changes. */
  readonly powers: readonly P[];
  /** The same, best first. */
  readonly ranked: readonly P[];
  readonly onRank: (ranked: P[]) => void;
}

/** Four powers, each holding a frequency that can be dragged or tapped across to another. */
export function PowerRanks<P extends Power>(props: PowerRanksProps<P>): ReactNode {
  const { title, powers, ranked, onRank } = props;
  const [held, setHeld] = useState<P | null>(null);
  const [news, setNews] = useState('');
  const frequencyName = (power: P): string => FREQUENCY_NAMES[frequencyIn(ranked, power)];

  const give = (from: P, to: P | undefined): void => {
    setHeld(null);
    if (to === undefined || to === from) return;
    onRank(swapped(ranked, from, to));
    setNews(
      `${POWER_NAMES[to]} is now ${frequencyName(from)}, and ${POWER_NAMES[from]} is ${frequencyName(to)}.`,
    );
  };

  return (
    <fieldset className={styles.ranks}>
      <legend>{title}</legend>
      {powers.map((power) => (
        <div key={power} className={styles.row} data-drop={held === null ? undefined : power}>
          <span className={styles.power}>
            <PowerMark power={power} />
            <span>
              {POWER_NAMES[power]}
              <small>{POWER_PLACES[power]}</small>
            </span>
          </span>
          <button
            type="button"
            className={classes(styles.token, tintOf(frequencyIn(ranked, power)))}
            aria-label={`${POWER_NAMES[power]}: ${frequencyName(power)}`}
            aria-pressed={held === power}
            {...draggable({
              onLift: () => setHeld(power),
              onDrop: (place) =>
                give(
                  power,
                  powers.find((other) => other === place),
                ),
            })}
            onClick={() => (held === null ? setHeld(power) : give(held, power))}
          >
            <GripVertical aria-hidden />
            <span>
              {frequencyName(power)}
              <small>{FREQUENCY_RANKS[frequencyIn(ranked, power)]}</small>
            </span>
          </button>
        </div>
      ))}
      <span role="status" className="unseen">
        {held === null ? news : `Give ${frequencyName(held)} to which one?`}
      </span>
    </fieldset>
  );
}
