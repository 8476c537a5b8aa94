import type { ReactNode } from 'react';
import type { Site } from '../../../../kit/layout.ts';
import type { NoteZone } from '../../../../kit/zones/values.ts';
import { classes } from '../../../parts/classes.ts';
import { useSeen, useTabletop } from '../context.ts';
import { usePrevious } from '../use-previous.ts';
import { noteInWords, titleOf } from '../words.ts';
import styles from './Chip.module.css';

/** More than this is cut short, and a tap reads it all. */
const LONGEST_NOTE = 48;

export function Note({ site }: { readonly site: Site }): ReactNode {
  const { game, view, names, onExplain } = useTabletop();
  const value = useSeen(site);
  const text = noteInWords(game, site.zone as NoteZone, value, names, view.seats.length);
  const hasChanged = usePrevious(text) !== text;
  const className = classes(styles.chip, site.owner === null && styles.shared);
  const isLong = text.length > LONGEST_NOTE;
  const contents = (
    <>
      <span className={styles.name}>{titleOf(site)}</span>{' '}
      <b
        key={text}
        className={classes(styles.value, styles.words, hasChanged && !isLong && styles.changed)}
      >
        {isLong ? `${text.slice(0, LONGEST_NOTE - 1)}…` : text}
      </b>
    </>
  );

  if (!isLong) return <p className={className}>{contents}</p>;
  return (
    <button
      type="button"
      className={className}
      onClick={() => onExplain(`${titleOf(site)}: ${text}`)}
    >
      {contents}
    </button>
  );
}
