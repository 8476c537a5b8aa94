import type { ReactNode } from 'react';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { Icon } from '../parts/Icon.tsx';
import { seatColour } from '../parts/paints.ts';
import type { Badge, Tile } from './model/companion.ts';
import { Picture } from './Picture.tsx';
import styles from './Tiles.module.css';

export interface Tapping {
  readonly canTap: (id: string) => boolean;
  readonly wasTapped: (id: string) => boolean;
  readonly onTap: (id: string) => void;
}

interface TilesProps extends Tapping {
  readonly tiles: readonly Tile[];
  readonly isBoard?: boolean;
}

function badgeInWords({ label, isSpent }: Badge): string {
  return isSpent ? `${label}, spent` : label;
}

export function Tiles({ tiles, isBoard, canTap, wasTapped, onTap }: TilesProps): ReactNode {
  return (
    <div className={classes(styles.tiles, isBoard && styles.board)} data-scrolls>
      {tiles.map(({ id, label, note, art, ranks, seat, stance, badges = [] }) => (
        <button
          key={id}
          type="button"
          className={styles.tile}
          style={seat === undefined ? undefined : variables({ paint: seatColour(seat) })}
          aria-label={[label, ranks?.join(' '), note, ...badges.map(badgeInWords)]
            .filter(Boolean)
            .join(', ')}
          disabled={!canTap(id)}
          aria-pressed={wasTapped(id)}
          data-tile={id}
          data-stance={stance}
          onClick={() => onTap(id)}
        >
          <span className={styles.art}>
            <Picture art={art} ranks={ranks} />
          </span>
          {art && !('playingCard' in art) && <span className={styles.label}>{label}</span>}
          {note !== undefined && <span className={styles.note}>{note}</span>}
          <span className={styles.badges}>
            {badges.map((badge, place) => (
              <span key={place} title={badge.label} data-spent={badge.isSpent ? '' : undefined}>
                {badge.icon !== undefined && <Icon name={badge.icon} otherwise="light-bulb" />}
                {(badge.icon === undefined || stance === 'leading') && badge.label}
              </span>
            ))}
          </span>
        </button>
      ))}
    </div>
  );
}
