import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { InventionEvent } from '../../../engine/invention.ts';
import { colourOf, InventionIcon } from '../../inventions/InventionIcon.tsx';
import { wordsOf } from '../../inventions/wording.ts';
import { variables } from '../../parts/css-variables.ts';
import { Die, ROLLING_MS } from '../../tables/Die.tsx';
import type { Deed } from '../stage.ts';
import styles from './Fanfare.module.css';
import { nameOnTable } from './offers.ts';
import { signed } from './standing.ts';
import { placed, selectorOf, useBoxes } from './use-boxes.ts';
import type { Inventions } from './use-inventions.ts';

interface FanfareProps {
  readonly inventions: Inventions;
  readonly deed: Deed;
}

/** An invention at work: its name and rule, its coin or die, and a burst on what it touches. */
export function Fanfare({ inventions, deed: { key, event } }: FanfareProps): ReactNode {
  const { game, table, scene, standings, drawn } = inventions;
  const { invention } = must(standings.find((standing) => standing.invention.id === event.id));
  const name = 'on' in event && event.on && nameOnTable(table, scene.view, event.on);
  const selectors = name ? [selectorOf('thing', name)] : [];
  const box = useBoxes(drawn, selectors)[selectors[0] ?? '']?.find(({ isInSight }) => isInSight);
  const isHigh = box !== undefined && box.y < (drawn?.clientHeight ?? 0) / 3;

  return (
    <div className={styles.fanfare} style={variables({ paint: colourOf(invention) })} aria-hidden>
      {box && (
        <div key={key} className={styles.burst} style={placed(box)}>
          <InventionIcon invention={invention} isSpent={event.did === 'unmarked'} />
          {event.did === 'changed' && <strong>{signed(event.amount)}</strong>}
        </div>
      )}
      <div key={event.id} className={styles.banner} data-low={isHigh || undefined} data-fanfare>
        <InventionIcon invention={invention} className={styles.token} />
        <div className={styles.words}>
          <strong>{invention.name}</strong>
          <p>{wordsOf(game, invention).rule}</p>
        </div>
        <Luck key={key} event={event} />
      </div>
    </div>
  );
}

function Luck({ event }: { readonly event: InventionEvent }): ReactNode {
  if (event.did === 'rolled') return <Die {...event} wanted="" verdict={undefined} />;
  if (event.did !== 'flipped') return null;
  return (
    <span className={styles.coin} style={variables({ tumbling: `${ROLLING_MS}ms` })}>
      <span>{event.heads ? 'Heads' : 'Tails'}</span>
    </span>
  );
}
