import { useMemo, useState, type ReactNode } from 'react';
import type { Site } from '../../../kit/layout.ts';
import { variables } from '../../parts/css-variables.ts';
import { Icon } from '../../parts/Icon.tsx';
import { emblemOf, hueOf } from '../plain-cover.tsx';
import type { TableProps } from '../table.ts';
import { Announcement } from './Announcement.tsx';
import { Boards } from './Boards.tsx';
import { useTouching } from './choosing/use-touching.ts';
import { TabletopContext } from './context.ts';
import { Dock } from './Dock.tsx';
import { guessFrom, sitesOf, type TableGame, type Types } from './game.ts';
import { Mat } from './Mat.tsx';
import styles from './Table.module.css';
import { useFit } from './use-fit.ts';
import { isBulky, Zones } from './Zones.tsx';

/** On a cloth of these hues the cards have red backs, and on any other blue. */
const COOL = { from: 120, to: 310 };

export function Table(props: TableProps<Types> & { readonly game: TableGame }): ReactNode {
  const { game, view, near, happening } = props;
  const [settled, setSettled] = useState(view);
  if (!happening && view !== settled) setSettled(view);
  const setting = useMemo(
    () => ({ game, view: settled, guess: guessFrom(game, settled) }),
    [game, settled],
  );
  const touching = useTouching(props, setting);
  const fit = useFit();
  const emblem = emblemOf(game);
  const hue = hueOf(game);

  const sites = sitesOf(setting.guess);
  const ownedBy = (seat: number | null): Site[] => sites.filter(({ owner }) => owner === seat);
  const rivals = view.seats.map((_, after) => (near + after) % view.seats.length).slice(1);
  const boards = [...rivals, null, near].flatMap(ownedBy).filter(({ zone }) => zone.shape);
  const inPlay = game.seatsInPlay?.(setting.guess);
  const matOf = (seat: number): ReactNode => (
    <Mat key={seat} seat={seat} sites={ownedBy(seat)} isOut={inPlay?.includes(seat) === false} />
  );

  // In the order that the keyboard should reach them. The grid puts them in their places.
  return (
    <TabletopContext value={{ ...props, emblem, sites, touching, event: happening?.event }}>
      <div
        className={styles.table}
        style={variables({
          hue,
          back: hue > COOL.from && hue < COOL.to ? 'var(--red)' : 'var(--blue)',
        })}
      >
        {boards.length === 0 && <Icon name={emblem} className={styles.emblem} />}
        <div ref={fit} className={styles.cloth}>
          <div
            className={styles.layout}
            data-boards={boards.length > 0 || undefined}
            data-bulky={sites.some(isBulky) || undefined}
          >
            <div className={styles.near} data-hand>
              {matOf(near)}
            </div>
            {boards.length > 0 && <Boards sites={boards} className={styles.boards} />}
            <div className={styles.shared}>
              <Zones sites={ownedBy(null)} />
            </div>
            <div role="group" aria-label="Rivals" className={styles.rivals} data-gives-way>
              {rivals.map(matOf)}
            </div>
          </div>
        </div>
        <Dock />
        <Announcement />
      </div>
    </TabletopContext>
  );
}
