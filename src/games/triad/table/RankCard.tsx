import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { rankText } from '../../../collection/ranks.ts';
import { SIDES } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { SideBoosts } from '../rules/captures.ts';
import { boostText } from '../rules/stakes.ts';
import type { TriadView } from '../rules/view.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { elementLook, seatColour } from '../../../web/parts/paints.ts';
import { ToyArt } from '../../../web/parts/ToyArt.tsx';
import { Stars } from '../../../web/parts/Stars.tsx';
import styles from './RankCard.module.css';

/** Each seat has an emblem and a pattern as well as a colour. */
export function emblemOf(seat: Seat): string {
  return seat === 0 ? 'moon' : 'round-star';
}

interface RankCardProps {
  readonly view: TriadView;
  /** Null lies face down. */
  readonly id: string | null;
  readonly owner: Seat;
  readonly boost?: number;
  readonly sides?: SideBoosts;
}

/** A square picture that fills its parent's width. The parent names it for screen readers. */
export function RankCard({ view, id, owner, boost = 0, sides = {} }: RankCardProps): ReactNode {
  return (
    <span
      className={classes(styles.card, owner === 1 && styles.striped)}
      style={variables({ owner: seatColour(owner) })}
      data-card={id ?? undefined}
      aria-hidden
    >
      <Icon name={emblemOf(owner)} className={id === null ? styles.back : styles.emblem} />
      {id !== null && <Face view={view} id={id} sides={sides} />}
      {boost !== 0 && (
        <span className={classes(styles.boost, boost < 0 && styles.lowered)}>
          {boostText(boost)}
        </span>
      )}
    </span>
  );
}

interface FaceProps {
  readonly view: TriadView;
  readonly id: string;
  readonly sides: SideBoosts;
}

function Face({ view, id, sides }: FaceProps): ReactNode {
  const card = must(view.cards[id]);
  const look = elementLook(card.element);
  return (
    <span className={styles.face} style={variables({ element: look.colour })}>
      <span className={styles.art}>
        <ToyArt id={id} card={card} />
      </span>
      <span className={styles.name}>{card.name}</span>
      {SIDES.map((side) => (
        <span key={side} className={classes(styles.rank, styles[side])} data-change={sides[side]}>
          {rankText(card[side] + (sides[side] ?? 0))}
        </span>
      ))}
      {view.rules.elemental && card.element !== null && (
        <Icon name={look.icon} className={styles.element} />
      )}
      <Stars stars={card.stars} className={styles.stars} />
      {card.madeUp && <Dices className={styles.madeUp} />}
    </span>
  );
}
