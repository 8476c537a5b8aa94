import type { ReactNode } from 'react';
import { Icon } from '../parts/Icon.tsx';
import { PlayingCard } from '../parts/PlayingCard.tsx';
import { ToyArt } from '../parts/ToyArt.tsx';
import type { Art, Choice } from './model/companion.ts';
import styles from './Picture.module.css';

function drawn(art: Art): ReactNode {
  if ('icon' in art) return <Icon name={art.icon} width="100%" height="100%" />;
  if ('playingCard' in art) return <PlayingCard card={art.playingCard} fill />;
  return <ToyArt id={art.toyId} card={art.toy} />;
}

/** A tile's or a button's art, with any ranks round it. It fills its parent. */
export function Picture({ art, ranks }: Pick<Choice, 'art' | 'ranks'>): ReactNode {
  if (!art) return null;
  return (
    <span className={styles.picture} data-ranked={ranks ? '' : undefined} aria-hidden>
      <span className={styles.art} data-card={'playingCard' in art ? '' : undefined}>
        {drawn(art)}
      </span>
      {ranks?.map((rank, side) => (
        <b key={side} className={styles.rank} data-side={side}>
          {rank}
        </b>
      ))}
    </span>
  );
}
