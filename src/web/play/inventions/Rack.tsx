import type { ReactNode } from 'react';
import { listed } from '../../../engine/words.ts';
import { InventionIcon } from '../../inventions/InventionIcon.tsx';
import { classes } from '../../parts/classes.ts';
import { marks } from '../../tables/marks.ts';
import styles from './Rack.module.css';
import type { Standing } from './standing.ts';
import type { Inventions } from './use-inventions.ts';

/** A narrow screen shows fewer. */
const MOST_SHOWN = 4;

interface RackProps {
  readonly inventions: Inventions;
  readonly className?: string;
}

/** Those that offer a move come first. */
export function inOrderOfUse({ standings, offers }: Inventions): Standing[] {
  const isOffered = ({ invention }: Standing): number =>
    Number(offers.some((offer) => offer.invention === invention.id));
  return standings.toSorted((one, other) => isOffered(other) - isOffered(one));
}

/** The tokens of the inventions in play. It opens their tray, and lights when a move lies there. */
export function Rack({ inventions, className }: RackProps): ReactNode {
  const { standings, offers, hinted, isAsked, opensItself, isOpen, setOpen } = inventions;
  if (standings.length === 0) return null;

  const isLit = !isOpen && offers.length > 0 && (!isAsked || opensItself);
  const isHinted = isLit && offers.some(({ move }) => move === hinted);
  const shown = inOrderOfUse(inventions).slice(0, MOST_SHOWN);
  const usable = standings.flatMap(({ invention: { id, name } }) =>
    offers.some(({ verb, invention }) => verb === 'use' && invention === id) ? name : [],
  );

  return (
    <button
      type="button"
      className={classes(styles.rack, className)}
      aria-label={usable.length > 0 ? `Inventions: use ${listed(usable, 'or')}` : 'Inventions'}
      aria-expanded={isOpen}
      data-rack
      {...marks(isLit, isHinted)}
      onClick={() => setOpen(!isOpen)}
    >
      <span className={styles.face}>
        <span className={styles.tokens}>
          {shown.map(({ invention, isSpent }) => (
            <InventionIcon key={invention.id} {...{ invention, isSpent }} />
          ))}
        </span>
        {isLit && <strong>{isAsked ? 'Pick' : 'Use'}</strong>}
        {!isLit && standings.length > 2 && <small>{standings.length}</small>}
      </span>
    </button>
  );
}
