import { motion } from 'motion/react';
import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { cardOf, type CardCode } from '../../../engine/playing-cards.ts';
import { isBasic } from '../rules/creatures.ts';
import { trainerUnder } from '../rules/inventions/words.ts';
import { figuresOfBasic } from '../rules/stakes.ts';
import { PLAIN_ICON } from '../../../web/inventions/icons.ts';
import { isNumberCard, type TrainerId } from '../rules/trainers.ts';
import { classes } from '../../../web/parts/classes.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import { useArena } from './arena-context.ts';
import styles from './Card.module.css';
import { iconOf } from './words.ts';

/** For the names with a word too long for the narrowest card. */
const SHORT_NAMES: Partial<Record<TrainerId, string>> = {
  'plus-power': 'Plus\u200bPower',
  'professor-oak': 'Prof. Oak',
};

interface CardProps {
  readonly code: CardCode;
  /** Says what the card does for this seat. */
  readonly labelledFor?: Seat;
}

/** A card that fills its parent, and flies to wherever it is next drawn. */
export function Card({ code, labelledFor }: CardProps): ReactNode {
  return (
    <motion.span key={code} layoutId={code} className={styles.card}>
      {labelledFor === undefined ? (
        <PlayingCard card={code} fill />
      ) : (
        <LabelledFace code={code} seat={labelledFor} fill />
      )}
    </motion.span>
  );
}

interface FaceProps {
  readonly code: CardCode;
  readonly seat: Seat;
  readonly fill?: boolean;
}

export function LabelledFace({ code, seat, fill }: FaceProps): ReactNode {
  const { view } = useArena();
  const card = cardOf(code);

  if (isNumberCard(card)) {
    const trainer = trainerUnder(view.rules, seat, card);
    const { own, name, clauses } = trainer;
    const label = (own && SHORT_NAMES[own.id]) ?? name;
    return (
      <PlayingCard card={code} fill={fill} plain className={styles.numbered}>
        <span className={classes(styles.trainer, !own && styles.invented)} aria-hidden>
          <Icon
            name={clauses.length > 0 ? iconOf(trainer) : 'power-lightning'}
            otherwise={PLAIN_ICON}
          />
          <span>{clauses.length > 0 ? label : 'Energy'}</span>
        </span>
      </PlayingCard>
    );
  }
  return (
    <PlayingCard card={code} fill={fill}>
      <span className={styles.creature} aria-hidden>
        {isBasic(card) ? `${figuresOfBasic(view, seat, code).hp} HP` : 'Joker'}
      </span>
    </PlayingCard>
  );
}
