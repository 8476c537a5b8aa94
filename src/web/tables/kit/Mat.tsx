import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import type { Site } from '../../../kit/layout.ts';
import { classes } from '../../parts/classes.ts';
import { variables } from '../../parts/css-variables.ts';
import { Icon } from '../../parts/Icon.tsx';
import { seatColour } from '../../parts/paints.ts';
import { hasWon } from '../acting.ts';
import { isLaidOut, PLATES } from './choosing/places.ts';
import { keyOf } from './choosing/routes.ts';
import { useTabletop } from './context.ts';
import styles from './Mat.module.css';
import { Token } from './pieces/Token.tsx';
import { isBulky, Zones } from './Zones.tsx';

/** This many counters and notes can stand under a name, beside the cards. */
const FEW_FACTS = 2;

interface MatProps {
  readonly seat: Seat;
  readonly sites: readonly Site[];
  readonly isOut: boolean;
}

/** One seat's name, and all that it has. */
export function Mat({ seat, sites, isOut }: MatProps): ReactNode {
  const { game, view, names, near, touching } = useTabletop();
  const name = names.label(seat);
  const small = sites.filter((site) => !isBulky(site) && !site.zone.shape);
  // Whatever can be played comes last, where it is nearest the player.
  const laidOut = sites.filter((site) => seat === near && isLaidOut(game, site));
  const stacked = sites.filter((site) => isBulky(site) && !laidOut.includes(site));
  const isChosen = game.kit.moves.some(({ choices }) =>
    choices.some(({ kind, declared }) => kind === 'seat' && (seat !== near || declared.among)),
  );
  // Among several rivals, names go on top, so that their mats look alike.
  const isHeading = small.length > FEW_FACTS || (seat !== near && view.seats.length > 2);
  const plate = (
    <span className={styles.plate} data-thing={keyOf({ area: PLATES, value: seat })}>
      <span className={styles.token}>
        <Token owner={seat} />
      </span>
      <span className={styles.name}>{name}</span>
      {hasWon(view, seat) && <Icon name="laurels-trophy" className={styles.trophy} />}
      {isOut && <small>out</small>}
    </span>
  );

  return (
    <div
      role="group"
      aria-label={name}
      className={classes(styles.mat, view.toMove === seat && styles.toMove, isOut && styles.out)}
      style={variables({ owner: seatColour(seat) })}
      data-rival={seat !== near || undefined}
    >
      <div className={classes(styles.facts, isHeading && styles.heading)}>
        {isChosen ? (
          <button
            className={styles.choosable}
            {...touching.handles({ touch: { area: PLATES, value: seat }, label: name })}
          >
            {plate}
          </button>
        ) : (
          plate
        )}
        <Zones sites={small} />
      </div>
      {stacked.length > 0 && (
        <div className={styles.piles}>
          <Zones sites={stacked} />
        </div>
      )}
      <Zones sites={laidOut} />
    </div>
  );
}
