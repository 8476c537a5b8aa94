import type { ReactNode } from 'react';
import { inventionsIn } from '../../engine/invention.ts';
import type { Rules } from '../../engine/options.ts';
import { count, listed } from '../../engine/words.ts';
import styles from './PictureStrip.module.css';

/** In letters. Longer names are only counted. */
const MOST_NAMED = 80;

/** Pictures cannot draw whatever somebody invents, so they say when they may be wrong. */
export function PictureCaveat({ rules }: { readonly rules: Rules }): ReactNode {
  const inventions = inventionsIn(rules);
  if (inventions.length === 0) return null;
  const names = listed(inventions.map(({ name }) => name));
  return (
    <p className={styles.caveat}>
      You are playing with{' '}
      {names.length <= MOST_NAMED ? names : count(inventions.length, 'invention')}. Where a picture
      differs from an invention, follow the invention.
    </p>
  );
}
