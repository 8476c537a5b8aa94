import type { ReactNode } from 'react';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { PANEL, roomOf, type Picture } from './pictures.ts';
import styles from './PictureStrip.module.css';

interface PictureStripProps {
  readonly picture: Picture;
  readonly className?: string;
}

/** A picture's panels, as many to a row as fit. `--room` is how many they would take in one. */
export function PictureStrip({ picture, className }: PictureStripProps): ReactNode {
  const { title, inOrder, panels } = picture;
  const room = roomOf(picture);
  return (
    <figure className={classes(styles.strip, className)} style={variables({ room })}>
      <figcaption>{title}</figcaption>
      {panels.map(({ caption, drawing, wide }, index) => (
        <div key={index} className={classes(styles.panel, wide && styles.wide)}>
          <svg
            viewBox={`0 0 ${wide ? PANEL.wideWidth : PANEL.width} ${PANEL.height}`}
            role="img"
            aria-label={inOrder ? `${index + 1}. ${caption}` : caption}
          >
            {drawing}
          </svg>
          <p aria-hidden>
            {inOrder && <b className={styles.number}>{index + 1}</b>}
            {caption}
          </p>
        </div>
      ))}
    </figure>
  );
}
