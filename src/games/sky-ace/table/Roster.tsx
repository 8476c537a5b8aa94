import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { nameOfHero } from '../../../web/storage/heroes.ts';
import { Emblem } from '../heroes/powers.tsx';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { seatColour } from '../../../web/parts/paints.ts';
import { Stars } from '../../../web/parts/Stars.tsx';
import { useRoof } from './roof-context.ts';
import styles from './Roster.module.css';
import { TeamFlag } from './TeamFlag.tsx';
import { explainHero } from './words.ts';

interface RosterProps {
  readonly className?: string;
  readonly onOpen: (seat: Seat) => void;
}

/** Every hero in brief, in turn order. Tapping one opens its sheet. */
export function Roster({ className, onOpen }: RosterProps): ReactNode {
  const { view } = useRoof();
  return (
    <div role="group" aria-label="Heroes" className={classes(styles.roster, className)}>
      {view.seats.map((_, seat) => (
        <Entry key={seat} seat={seat} onOpen={onOpen} />
      ))}
    </div>
  );
}

function Entry({ seat, onOpen }: RosterProps & { readonly seat: Seat }): ReactNode {
  const { view, names } = useRoof();
  const { hero, team, life, stars } = must(view.seats[seat]);

  return (
    <button
      type="button"
      className={classes(styles.entry, life === 0 && styles.fallen)}
      style={variables({ colour: seatColour(seat) })}
      aria-label={`Hero sheet. ${explainHero(view, names, seat)}`}
      aria-haspopup="dialog"
      aria-current={seat === view.turn && view.result === null}
      onClick={() => onOpen(seat)}
    >
      <span className={styles.layout}>
        <Emblem hero={hero} className={styles.emblem} />
        <span className={styles.player}>{names.label(seat)}</span>
        <span className={styles.hero}>{nameOfHero(hero)}</span>
        <span className={styles.life}>
          {life > 0 && <Icon name="hearts" />}
          {life > 0 ? life : 'KO'}
        </span>
        {life > 0 && <Stars stars={stars} className={styles.stars} />}
        <TeamFlag team={team} className={styles.team} />
      </span>
    </button>
  );
}
