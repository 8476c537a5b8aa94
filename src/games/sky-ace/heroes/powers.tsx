import { MoveDiagonal, MoveDiagonal2, MoveHorizontal, MoveVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Frequency, Hero } from '../rules/hero.ts';
import { classes } from '../../../web/parts/classes.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { SuitMark } from '../../../web/parts/PlayingCard.tsx';
import { PLAIN_EMBLEM, type Power } from './designs.ts';
import styles from './powers.module.css';

/** When each power comes into play. */
export const POWER_PLACES: Readonly<Record<Power, string>> = {
  hand: 'above or below',
  stealth: 'left or right',
  distance: 'top left or bottom right',
  charge: 'top right or bottom left',
  cunning: 'standing on clubs',
  dodge: 'standing on diamonds',
  hardiness: 'standing on hearts',
  shield: 'standing on spades',
};

const POWER_MARKS: Readonly<Record<Power, ReactNode>> = {
  hand: <MoveVertical />,
  stealth: <MoveHorizontal />,
  distance: <MoveDiagonal2 />,
  charge: <MoveDiagonal />,
  cunning: <SuitMark suit="clubs" />,
  dodge: <SuitMark suit="diamonds" />,
  hardiness: <SuitMark suit="hearts" />,
  shield: <SuitMark suit="spades" />,
};

/** An attack's direction, or a defence's suit. */
export function PowerMark({ power }: { readonly power: Power }): ReactNode {
  return (
    <span className={styles.mark} aria-hidden>
      {POWER_MARKS[power]}
    </span>
  );
}

export const FREQUENCY_RANKS: Readonly<Record<Frequency, string>> = {
  every: '2 4 6 8 10',
  occasionally: '3 5 7 9',
  rarely: 'J Q K',
  never: 'Ace, Joker',
};

const FREQUENCY_TAGS: Readonly<Record<Frequency, string>> = {
  every: 'Even',
  occasionally: 'Odd',
  rarely: 'JQK',
  never: 'Ace',
};

/** The class that paints a frequency's own colour behind dark text. */
export function tintOf(frequency: Frequency): string {
  return classes(styles.tint, styles[frequency]);
}

/** The cards that match, in one short word. */
export function FrequencyTag({ frequency }: { readonly frequency: Frequency }): ReactNode {
  return (
    <span className={classes(styles.tag, tintOf(frequency))}>{FREQUENCY_TAGS[frequency]}</span>
  );
}

/** A badge 1em across, painted in `--colour`. */
export function Emblem({ hero, className }: { hero: Hero; className?: string }): ReactNode {
  return (
    <span className={classes(styles.emblem, className)}>
      <Icon name={hero.emblem ?? PLAIN_EMBLEM} />
    </span>
  );
}
