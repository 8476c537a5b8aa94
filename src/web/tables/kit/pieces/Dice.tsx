import { useState, type ReactNode } from 'react';
import { count } from '../../../../engine/words.ts';
import type { Site } from '../../../../kit/layout.ts';
import type { DiceView, DiceZone } from '../../../../kit/zones/values.ts';
import { classes } from '../../../parts/classes.ts';
import { variables } from '../../../parts/css-variables.ts';
import { ROLLING_MS } from '../../Die.tsx';
import { useSeen, useTabletop } from '../context.ts';
import { fullTitleOf, titleOf } from '../words.ts';
import { copiesIn } from './copies.ts';
import styles from './Dice.module.css';
import { DieFace } from './DieFace.tsx';
import zoneStyles from './Zone.module.css';

/** A tray of dice. Those that the viewer cannot see show a question mark. */
export function Dice({ site }: { readonly site: Site }): ReactNode {
  const { names, near, event, happening, touching } = useTabletop();
  const { faces, hidden } = useSeen<DiceView>(site);
  const { sides } = site.zone as DiceZone;
  const title = fullTitleOf(site, names);
  // A tray keeps room for the most dice that it has held, so that the table stays still.
  const [room, setRoom] = useState(2);
  if (faces.length + hidden > room) setRoom(faces.length + hidden);
  const isRolling = event?.type === 'rolled' && event.zone === site.path;
  const isWithinReach = (site.owner ?? near) === near;
  const spare = hidden > 0 ? `, ${count(hidden, 'hidden die', 'hidden dice')}` : '';
  const drawn = (face: number | null, place: number): ReactNode => (
    <span
      key={isRolling ? happening?.key : undefined}
      className={classes(styles.body, isRolling && styles.rolling)}
      style={variables({ place: place % 4, tumbling: `${ROLLING_MS}ms` })}
    >
      <DieFace sides={sides} face={face} />
    </span>
  );

  return (
    <div role="group" aria-label={title + spare} className={zoneStyles.zone}>
      <div className={styles.tray} style={variables({ room })}>
        {copiesIn(faces).map(({ thing: face, copy }, place) => {
          const label = `A die showing ${face}`;
          const thing = {
            touch: { area: site.path, value: face, copy },
            label,
            about: `${title}: a die showing ${face}.`,
            canBeDragged: true,
          };
          return isWithinReach ? (
            <button
              key={place}
              className={classes(zoneStyles.touchable, styles.die)}
              {...touching.handles(thing)}
            >
              {drawn(face, place)}
            </button>
          ) : (
            <span key={place} role="img" aria-label={label} className={styles.die}>
              {drawn(face, place)}
            </span>
          );
        })}
        {Array.from({ length: hidden }, (_, place) => (
          <span key={`hidden ${place}`} className={styles.die}>
            {drawn(null, place)}
          </span>
        ))}
      </div>
      <span className={zoneStyles.label} aria-hidden>
        {titleOf(site)}
      </span>
    </div>
  );
}
