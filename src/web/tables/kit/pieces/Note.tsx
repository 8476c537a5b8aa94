import type { ReactNode } from 'react';
import { printable } from '../../../../engine/words.ts';
import type { Site } from '../../../../kit/layout.ts';
import type { NoteZone, SecretView } from '../../../../kit/zones.ts';
import { classes } from '../../../parts/classes.ts';
import { useSeen, useTabletop } from '../context.ts';
import { usePrevious } from '../use-previous.ts';
import { noteInWords, NOTHING, titleOf } from '../words.ts';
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

/** Its owner sees its value, and the others only whether it has one. */
export function Secret({ site }: { readonly site: Site }): ReactNode {
  const { value, hidden } = useSeen<SecretView<string | number>>(site);
  const text = value === null ? NOTHING : printable(String(value));
  return (
    <p className={styles.chip}>
      <span className={styles.name}>{titleOf(site)}</span>{' '}
      <b
        key={`${text} ${hidden}`}
        aria-hidden={hidden}
        className={classes(
          styles.value,
          (hidden || value !== null) && classes(styles.sealed, styles.changed),
        )}
      >
        {hidden ? '?' : text}
      </b>
      {hidden && <span className="unseen">chosen in secret</span>}
    </p>
  );
}
