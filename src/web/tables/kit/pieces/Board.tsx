import type { ReactNode } from 'react';
import { must } from '../../../../engine/errors.ts';
import type { Site } from '../../../../kit/layout.ts';
import { classes } from '../../../parts/classes.ts';
import { variables } from '../../../parts/css-variables.ts';
import { seatColour } from '../../../parts/paints.ts';
import { RIM, tallnessOf } from '../board-fit.ts';
import { columnChoiceOf } from '../choosing/places.ts';
import { useTabletop } from '../context.ts';
import { fullTitleOf } from '../words.ts';
import styles from './Board.module.css';
import { GridCells } from './GridCells.tsx';
import { SpreadCells } from './SpreadCells.tsx';

/** Beside narrower cells than this, only every other letter and number has room. */
const ROOM_FOR_A_NUMBER = 15;

interface BoardProps {
  readonly site: Site;
  /** A cell's width in pixels. */
  readonly cell: number;
  readonly isTitled: boolean;
}

/** A grid or a spread, in a rim with the letters and numbers that the log uses. */
export function Board({ site, cell, isTitled }: BoardProps): ReactNode {
  const { game, names } = useTabletop();
  const { columns, rows, words } = must(site.zone.shape);
  const title = fullTitleOf(site, names);
  const isGrid = site.zone.kind === 'grid';
  // Columns that are chosen whole go by the numbers or words that choose them.
  const chosen = columnChoiceOf(game, site.name);
  const headings = words.slice(0, columns).map((word, column) => {
    if (!chosen) return word.charAt(0);
    return chosen.words?.[column] ?? String((chosen.first ?? 0) + column);
  });
  const edge = (className: string | undefined, marks: readonly string[]): ReactNode => (
    <div className={className} aria-hidden>
      {marks.map((mark, place) => (
        <span key={mark}>{(cell >= ROOM_FOR_A_NUMBER || place % 2 === 0) && mark}</span>
      ))}
    </div>
  );

  return (
    <div
      role="group"
      aria-label={title}
      className={classes(styles.board, isGrid && styles.wooden)}
      style={variables({
        columns,
        cell: `${cell}px`,
        'cell-height': `${cell * tallnessOf(site)}px`,
        rim: `${RIM.plain}px`,
        lettered: `${RIM.lettered}px`,
        title: `${isTitled ? RIM.title : 0}px`,
        ...(site.owner !== null && { frame: seatColour(site.owner) }),
      })}
    >
      {isTitled && (
        <p className={styles.title} aria-hidden>
          {title}
        </p>
      )}
      {edge(
        styles.letters,
        headings.map((heading) => heading.toUpperCase()),
      )}
      {edge(
        styles.numbers,
        Array.from({ length: rows }, (_, row) => String(row + 1)),
      )}
      <div className={styles.cells}>
        {isGrid ? <GridCells site={site} /> : <SpreadCells site={site} />}
      </div>
    </div>
  );
}
