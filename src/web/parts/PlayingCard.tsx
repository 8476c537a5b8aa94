import type { ReactNode } from 'react';
import {
  ACE,
  cardOf,
  isJoker,
  isRed,
  JACK,
  rankOf,
  suitOf,
  type CardCode,
  type Suit,
} from '../../engine/playing-cards.ts';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';
import styles from './PlayingCard.module.css';

interface PlayingCardProps {
  /** Null for a card that lies face down. */
  readonly card: CardCode | null;
  /** Takes its parent's height too. A short card shows the top of its picture. */
  readonly fill?: boolean;
  /** Leaves the picture out, for a card that has something else drawn on it. */
  readonly plain?: boolean;
  readonly className?: string;
  /** Laid over the card's face. The card is a size container, named `card`. */
  readonly children?: ReactNode;
}

/** A picture that fills its parent's width. The parent names it for screen readers. */
export function PlayingCard(props: PlayingCardProps): ReactNode {
  const { card, fill, plain, className, children } = props;
  return (
    <span
      className={classes(styles.card, fill && styles.fill, className)}
      data-card={card ?? undefined}
    >
      {card === null ? <Back /> : <Face code={card} plain={plain} />}
      {children}
    </span>
  );
}

function Back(): ReactNode {
  return (
    <span className={styles.back}>
      <Icon name="crossed-swords" />
    </span>
  );
}

function Face({ code, plain }: { readonly code: CardCode; readonly plain?: boolean }): ReactNode {
  const card = cardOf(code);
  const suit = isJoker(card) ? null : suitOf(card);
  const isAce = rankOf(card) === ACE;
  const hasPips = isAce || rankOf(card) < JACK;

  return (
    <span
      className={classes(
        styles.face,
        hasPips && styles.pips,
        isAce && styles.ace,
        suit && isRed(suit) && styles.red,
      )}
    >
      {!plain && !isAce && <img src={`art/cards/${code}.svg`} alt="" draggable={false} />}
      {!plain && hasPips && suit && <Icon name={SUIT_ICONS[suit]} className={styles.pip} />}
      {/* A real card's corner is too small to read on a phone. */}
      <span className={styles.corner} aria-hidden>
        {suit && code.slice(0, -1)}
        {suit ? <SuitMark suit={suit} /> : <Icon name="jester-hat" className={styles.jester} />}
      </span>
    </span>
  );
}

const SUIT_ICONS = { clubs: 'clubs', diamonds: 'diamonds', hearts: 'hearts', spades: 'spades' };

/** In the current colour. */
export function SuitMark({ suit }: { readonly suit: Suit }): ReactNode {
  return <Icon name={SUIT_ICONS[suit]} />;
}
