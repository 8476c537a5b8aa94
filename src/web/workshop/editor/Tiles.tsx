import type { ReactNode } from 'react';
import type { Tile } from '../../../inventions/editing/tiles.ts';
import type { Path } from '../../../inventions/phrases.ts';
import styles from './Tiles.module.css';

/** It decides a tile's colour, and that of its menu. */
export function partAt([top, , part, ...inner]: Path): string {
  if (top === 'holder') return 'holder';
  const isBlank = inner.length > (part === 'chance' ? 0 : 1);
  return isBlank ? 'blank' : String(part);
}

interface TilesProps {
  readonly tiles: readonly Tile[];
  readonly onOpen: (path: Path) => void;
}

/** A sentence whose every part is a button. */
export function Tiles({ tiles, onOpen }: TilesProps): ReactNode {
  return (
    <p className={styles.sentence}>
      {tiles.map(({ text, path, stop }, index) => (
        <span key={index} className={styles.piece}>
          {path ? (
            <button
              type="button"
              aria-haspopup="dialog"
              className={styles.tile}
              data-part={partAt(path)}
              data-path={path.join('.')}
              onClick={() => onOpen(path)}
            >
              {text}
            </button>
          ) : (
            text
          )}
          {stop}{' '}
        </span>
      ))}
    </p>
  );
}
