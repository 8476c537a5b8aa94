import type { ReactNode } from 'react';
import { classes } from '../../../parts/classes.ts';
import { variables } from '../../../parts/css-variables.ts';
import { PlayingCard } from '../../../parts/PlayingCard.tsx';
import { useTabletop } from '../context.ts';
import { looksOf, YELLOW, type CardLooks } from './card-looks.ts';
import styles from './CardFace.module.css';
import { Picture } from './Picture.tsx';

/** Fills its parent's width, and is face down without an id. The parent names it. */
export function CardFace({ id }: { readonly id: string | null }): ReactNode {
  const { game, emblem } = useTabletop();
  if (id === null) {
    return (
      <span className={styles.card}>
        <span className={styles.back}>
          <Picture of={{ icon: emblem }} />
        </span>
      </span>
    );
  }

  const looks = looksOf(game.kit.cards, id);
  return looks.isPlayingCard ? <PlayingCard card={id} /> : <DrawnCard {...looks} id={id} />;
}

type DrawnCardProps = Pick<CardLooks, 'title' | 'picture' | 'paint' | 'facts'> & {
  readonly id?: string;
};

export function DrawnCard({ id, title, picture, paint, facts }: DrawnCardProps): ReactNode {
  const isNamedByPicture = 'text' in picture && picture.text === title;

  return (
    <span
      className={styles.card}
      style={variables({
        paint,
        letters: Math.max(...title.split(' ').map((word) => word.length)),
      })}
      data-card={id}
      aria-hidden
    >
      <span className={classes(styles.face, paint === YELLOW && styles.yellow)}>
        <span className={classes(styles.title, isNamedByPicture && styles.corner)}>{title}</span>
        <span className={styles.art}>
          <span>
            <Picture of={picture} />
          </span>
        </span>
        {facts.length > 0 && (
          <span className={styles.facts}>
            {facts.map(({ name, value }) => (
              <span key={name + value} className={styles.fact}>
                {/^[-+\d]/.test(value) && <span className={styles.name}>{name}</span>}
                <b>{value}</b>
              </span>
            ))}
          </span>
        )}
      </span>
    </span>
  );
}
