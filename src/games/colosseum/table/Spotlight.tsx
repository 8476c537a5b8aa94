import type { ReactNode } from 'react';
import { sentence } from '../../../engine/names.ts';
import { cardOf } from '../../../engine/playing-cards.ts';
import { trainerUnder } from '../rules/inventions/words.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { useArena } from './arena-context.ts';
import { LabelledFace } from './Card.tsx';
import styles from './Spotlight.module.css';
import { gistOf } from './words.ts';

/** Over the ring for a moment: a coin, or the Trainer that the far player has just played. */
export function Spotlight(): ReactNode {
  const { view, near, happening, names } = useArena();
  const event = happening?.event;

  if (event?.type === 'trainer' && event.seat !== near) {
    return (
      <div key={happening?.key} className={styles.spotlight} aria-hidden>
        <span className={styles.trainer}>
          <LabelledFace code={event.card} seat={event.seat} />
        </span>
        <span className={styles.gist}>
          {gistOf(trainerUnder(view.rules, event.seat, cardOf(event.card)), view.rules)}
        </span>
      </div>
    );
  }
  if (event?.type !== 'coin' && event?.type !== 'toss') return null;

  const tails = event.type === 'coin' && !event.heads;
  const side = tails ? 'Tails' : 'Heads';
  return (
    <div key={happening?.key} className={styles.spotlight} aria-hidden>
      <span className={styles.coin}>
        <Icon name={tails ? 'fox-tail' : 'laurel-crown'} />
      </span>
      <span className={styles.verdict}>
        {event.type === 'toss' ? sentence(`${names.who(event.seat)} first!`) : side}
      </span>
    </div>
  );
}
