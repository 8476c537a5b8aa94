import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Picture } from '../house-rules/pictures.ts';
import { PictureStrip } from '../house-rules/PictureStrip.tsx';
import { variables } from '../parts/css-variables.ts';
import { coverOf } from '../tables/index.ts';
import { FitText } from './FitText.tsx';
import styles from './PictureSheet.module.css';

interface PictureSheetProps {
  readonly game: Game;
  readonly pictures: readonly Picture[];
}

/** All of a game's pictures on one page, four panels to a row. */
export function PictureSheet({ game, pictures }: PictureSheetProps): ReactNode {
  return (
    <section
      aria-label="Pictures"
      className={styles.sheet}
      style={variables({ colour: coverOf(game).colour })}
    >
      <header>
        <h2>{game.name} in pictures</h2>
      </header>
      <FitText points={11} className={styles.pictures}>
        {pictures.map((picture) => (
          <PictureStrip key={picture.title} picture={picture} className={styles.picture} />
        ))}
      </FitText>
    </section>
  );
}
