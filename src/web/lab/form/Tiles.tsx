import { useId, type ReactNode } from 'react';
import { classes } from '../../parts/classes.ts';
import fieldStyles from '../../parts/fields.module.css';
import styles from './Tiles.module.css';

interface TilesProps<V extends string> {
  readonly label: string;
  /** `boxes` stand side by side under their pictures, and `rows` have theirs on the left. */
  readonly look: 'boxes' | 'rows';
  readonly tiles: readonly { value: V; picture: ReactNode; name: string; help?: string }[];
  readonly value: V;
  readonly onChange: (value: V) => void;
}

/** Chips, each with a picture. */
export function Tiles<V extends string>(props: TilesProps<V>): ReactNode {
  const { label, look, tiles, value, onChange } = props;
  const group = useId();
  return (
    <div role="radiogroup" aria-label={label} className={classes(styles.tiles, styles[look])}>
      {tiles.map((tile) => (
        <label key={tile.value} className={classes(fieldStyles.chip, styles.tile)}>
          <input
            type="radio"
            name={group}
            checked={tile.value === value}
            onChange={() => onChange(tile.value)}
          />
          {tile.picture}
          <span>
            <strong>{tile.name}</strong> {tile.help && <small>{tile.help}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}
