import type { ReactNode } from 'react';
import { Die } from '../Die.tsx';
import styles from './Announcement.module.css';
import { useTabletop } from './context.ts';

/** What has no zone to happen in: a loose die, or the game's own words. The log speaks for it. */
export function Announcement(): ReactNode {
  const { game, view, names, event, happening } = useTabletop();
  const roll = event?.type === 'rolled' && event.zone === null ? event : null;
  if (!event || (!roll && event.type !== 'said')) return null;

  return (
    <div key={happening?.key} className={styles.place} aria-hidden>
      <div className={styles.sign}>
        {roll ? (
          <Die
            seat={view.toMove ?? view.turn}
            sides={roll.sides}
            roll={roll.faces?.[0] ?? 1}
            wanted=""
            verdict={undefined}
          />
        ) : (
          game.describe(event, names)
        )}
      </div>
    </div>
  );
}
