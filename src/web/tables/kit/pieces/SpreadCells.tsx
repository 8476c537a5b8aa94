import { useState, type ReactNode } from 'react';
import { must } from '../../../../engine/errors.ts';
import type { Site } from '../../../../kit/layout.ts';
import type { SpreadZone } from '../../../../kit/zones/piles.ts';
import type { PileView } from '../../../../kit/zones/zone.ts';
import { classes } from '../../../parts/classes.ts';
import { useSeen, useTabletop } from '../context.ts';
import { pileInWords } from '../words.ts';
import { looksOf } from './card-looks.ts';
import { markInWords, marksOn } from './cell-marks.ts';
import { CellMarks } from './CellMarks.tsx';
import styles from './Cells.module.css';
import { LyingCard } from './LyingCard.tsx';
import zoneStyles from './Zone.module.css';

export function SpreadCells({ site }: { readonly site: Site }): ReactNode {
  const tabletop = useTabletop();
  const { game, view, names, touching } = tabletop;
  const { shape, fromMemory, seenBy } = site.zone as SpreadZone;
  const piles = useSeen<readonly PileView[]>(site);
  const allMarks = marksOn(site, tabletop);
  const turnedUp = useTurnedUp();
  const isOpen = seenBy === 'everybody' || (seenBy === 'owner' && site.owner === view.seat);

  return piles.map((known, cell) => {
    const path = `${site.path}.${cell}`;
    const marks = allMarks.filter((mark) => mark.cell === cell);
    const size = known.cards.length + known.hidden;
    const isUp = isOpen || turnedUp.includes(path) || (fromMemory && marks.length > 0);
    const pile = fromMemory && !isUp ? { cards: [], hidden: size } : known;
    const top = pile.cards.at(-1) ?? null;
    const touch = { area: site.path, value: cell };
    const label = [
      must(shape.words[cell]).toUpperCase(),
      pileInWords(game, pile),
      ...marks.map((mark) => markInWords(mark, names)),
    ].join(', ');
    const about = top === null || size > 1 ? `${label}.` : looksOf(game.kit.cards, top).about;

    return (
      <button
        key={cell}
        className={classes(styles.cell, styles.slot)}
        tabIndex={touching.isLit(touch) || top !== null ? 0 : -1}
        {...touching.handles({ touch, label, about, canBeDragged: size > 0 })}
      >
        <span className={styles.space} data-anchor={path}>
          {size > 0 && (
            <LyingCard key={`${size} ${top}`} id={top} path={path} isRemembered={!isUp} />
          )}
          {size > 1 && <span className={zoneStyles.count}>{size}</span>}
        </span>
        <CellMarks marks={marks} />
      </button>
    );
  });
}

/** The paths of the piles that have been shown in this turn. */
function useTurnedUp(): readonly string[] {
  const { view, event } = useTabletop();
  const { turnNumber, seat } = view;
  const [shown, setShown] = useState({ turnNumber, seat, paths: [] as string[] });
  const paths = shown.turnNumber === turnNumber && shown.seat === seat ? shown.paths : [];
  if (event?.type === 'shown' && event.cards && !paths.includes(event.from)) {
    setShown({ turnNumber, seat, paths: [...paths, event.from] });
  }
  return paths;
}
