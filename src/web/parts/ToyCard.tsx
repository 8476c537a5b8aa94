import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { bestStat, STATS, type Stat, type ToyCard as Card } from '../../collection/toy.ts';
import type { Starred } from '../../engine/head-start.ts';
import { classes } from './classes.ts';
import { variables } from './css-variables.ts';
import { Icon } from './Icon.tsx';
import { elementLook } from './paints.ts';
import { Stars } from './Stars.tsx';
import { ToyArt } from './ToyArt.tsx';
import styles from './ToyCard.module.css';

export const STAT_ICONS: Readonly<Record<Stat, string>> = {
  attack: 'broadsword',
  defence: 'checked-shield',
  agility: 'wingfoot',
  luck: 'horseshoe',
};

interface ToyCardProps {
  readonly id: string;
  readonly card: Card & Starred;
  /** The stat that is being fought over, which is then the only one shown. */
  readonly stat?: Stat | null;
  /** A photo that is not saved yet. */
  readonly picture?: string;
  readonly className?: string;
  /** Laid over the card. Size it in `cqw`: 100 is the card's width. */
  readonly children?: ReactNode;
}

/** A picture, 63 by 88, that fills its parent's width. The parent names it for screen readers. */
export function ToyCard({ id, card, stat, picture, className, children }: ToyCardProps): ReactNode {
  const look = elementLook(card.kind === 'item' ? 'adventure' : card.element);
  const lead = stat ?? bestStat(card);
  return (
    <span
      className={classes(styles.card, stat && styles.fighting, className)}
      style={variables({ element: look.colour })}
      data-card={id}
    >
      <span className={styles.frame}>
        <span className={styles.name}>{card.name ?? id}</span>
        <span className={styles.art}>
          <ToyArt id={id} card={card} picture={picture} />
          <Icon name={look.icon} className={styles.element} />
          <Stars stars={card.stars} className={styles.stars} />
          {card.madeUp && (
            <span className={styles.madeUp}>
              <Dices />
              <span>made up</span>
            </span>
          )}
        </span>
        <span className={styles.stats}>
          {STATS.map((name) => (
            <span key={name} className={classes(styles.stat, name === lead && styles.lead)}>
              <Icon name={STAT_ICONS[name]} />
              {card[name] ?? '–'}
            </span>
          ))}
        </span>
      </span>
      {children}
    </span>
  );
}

/** A card lying face down, in its owner's colour. */
export function ToyBack({ colour }: { readonly colour: string }): ReactNode {
  return (
    <span className={classes(styles.card, styles.back)} style={variables({ element: colour })}>
      <span />
    </span>
  );
}
