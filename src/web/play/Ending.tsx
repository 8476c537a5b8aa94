import { useLayoutEffect, useState, type ReactNode } from 'react';
import type { BaseView, Game, Result } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import { headlineOf, reasonOf } from '../../engine/results.ts';
import { Button } from '../parts/Button.tsx';
import { variables } from '../parts/css-variables.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { seatColour } from '../parts/paints.ts';
import { guardArea } from '../parts/stray-taps.ts';
import { useReadAloud } from '../sound/read-aloud.ts';
import type { Champion, WebTable } from '../tables/table.ts';
import styles from './Ending.module.css';

const MOST_CHAMPIONS = 3;

interface EndingProps {
  readonly game: Game;
  readonly table: WebTable;
  readonly view: BaseView;
  readonly names: Names;
  readonly result: Result;
  readonly children: ReactNode;
}

/** Who won and why. It can be put aside, to look at the table. */
export function Ending({ game, table, view, names, result, children }: EndingProps): ReactNode {
  const [open, setOpen] = useState(true);
  const headline = headlineOf(result, names);
  const reason = reasonOf(game, result, names);
  useReadAloud(`${headline} ${reason}`);
  useLayoutEffect(() => guardArea(document.querySelector('main')), []);

  if (!open) {
    return (
      <Button look="primary" className={styles.reopen} onClick={() => setOpen(true)}>
        What next?
      </Button>
    );
  }

  const colour = result.draw ? 'var(--teal)' : seatColour(result.winners[0] ?? 0);
  const teams = result.winners.map((seat) => table.champions?.(view, seat) ?? []);
  // Every winner's star comes before anybody's second best.
  const champions = [
    ...teams.flatMap((team) => team.slice(0, 1)),
    ...teams.flatMap((team) => team.slice(1)),
  ];
  const emblem = (
    <Icon name={result.draw ? 'shaking-hands' : 'laurels-trophy'} className={styles.trophy} />
  );

  return (
    <Dialog title={headline} onClose={() => setOpen(false)}>
      <div className={styles.ending}>
        <div className={styles.podium} style={variables({ colour })}>
          {champions.length > 0 ? <Champions champions={champions}>{emblem}</Champions> : emblem}
          <p>{reason}</p>
        </div>
        <div className={styles.next}>{children}</div>
      </div>
    </Dialog>
  );
}

interface ChampionsProps {
  readonly champions: readonly Champion[];
  /** What the star holds up. */
  readonly children: ReactNode;
}

function Champions({ champions, children }: ChampionsProps): ReactNode {
  return (
    <div className={styles.champions}>
      {champions.slice(0, MOST_CHAMPIONS).map(({ name, art }, place) => (
        <figure key={place} className={styles.champion}>
          {place === 0 && children}
          <span className={styles.art}>{art}</span>
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </div>
  );
}
