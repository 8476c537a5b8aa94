import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { PictureCaveat } from '../house-rules/PictureCaveat.tsx';
import { roomOf, type Picture } from '../house-rules/pictures.ts';
import { PictureStrip } from '../house-rules/PictureStrip.tsx';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { coverOf } from '../tables/index.ts';
import { FitText } from './FitText.tsx';
import styles from './PictureSheet.module.css';

/** So few panels can be drawn larger, two to a row. */
const FEW_PANELS = 8;

interface PictureSheetProps {
  readonly game: Game;
  readonly rules: Rules;
  readonly pictures: readonly Picture[];
}

/** All of a game's pictures on one page. */
export function PictureSheet({ game, rules, pictures }: PictureSheetProps): ReactNode {
  const areFew = pictures.reduce((sum, picture) => sum + roomOf(picture), 0) <= FEW_PANELS;
  return (
    <section
      aria-label="Pictures"
      className={styles.sheet}
      style={variables({ colour: coverOf(game).colour })}
    >
      <header>
        <h2>{game.name} in pictures</h2>
      </header>
      <FitText points={11} className={classes(styles.pictures, areFew && styles.few)}>
        <PictureCaveat rules={rules} />
        {pictures.map((picture) => (
          <PictureStrip key={picture.title} picture={picture} className={styles.picture} />
        ))}
      </FitText>
    </section>
  );
}
