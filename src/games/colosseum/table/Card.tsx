import { motion } from 'motion/react';
import type { ReactNode } from 'react';
import { cardOf, type CardCode } from '../../../engine/playing-cards.ts';
import { isBasic } from '../rules/creatures.ts';
import { figuresOfBasic } from '../rules/stakes.ts';
import { isNumberCard, trainerOf, type TrainerId } from '../rules/trainers.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import { useArena } from './arena-context.ts';
import styles from './Card.module.css';
import { TRAINER_ICONS } from './words.ts';

/** For the names with a word too long for the narrowest card. */
const SHORT_NAMES: Partial<Record<TrainerId, string>> = {
  'plus-power': 'Plus\u200bPower',
  'professor-oak': 'Prof. Oak',
};

interface CardProps {
  readonly code: CardCode;
  /** Says what the card does in this game. */
  readonly labelled?: boolean;
}

/** A card that fills its parent, and flies to wherever it is next drawn. */
export function Card({ code, labelled }: CardProps): ReactNode {
  return (
    <motion.span key={code} layoutId={code} className={styles.card}>
      {labelled ? <LabelledFace code={code} fill /> : <PlayingCard card={code} fill />}
    </motion.span>
  );
}

export function LabelledFace({ code, fill }: { code: CardCode; fill?: boolean }): ReactNode {
  const { rules } = useArena().view;
  const card = cardOf(code);

  if (isNumberCard(card)) {
    const { id, name } = trainerOf(card);
    return (
      <PlayingCard card={code} fill={fill} plain className={styles.numbered}>
        <span className={styles.trainer} aria-hidden>
          <Icon name={TRAINER_ICONS[id]} />
          <span>{SHORT_NAMES[id] ?? name}</span>
        </span>
      </PlayingCard>
    );
  }
  return (
    <PlayingCard card={code} fill={fill}>
      <span className={styles.creature} aria-hidden>
        {isBasic(card) ? `${figuresOfBasic(rules, code).hp} HP` : 'Joker'}
      </span>
    </PlayingCard>
  );
}
