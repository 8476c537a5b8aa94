import { ChevronsRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../web/parts/Button.tsx';
import { useSize, type Size } from '../../../../web/parts/use-size.ts';
import { marks, type Marks } from '../../../../web/tables/marks.ts';
import styles from './Tiles.module.css';

/** One button of the dock, in words for a wide place and for a narrow one. */
export interface Tile {
  readonly key: string;
  readonly art: ReactNode;
  readonly label: string;
  readonly detail?: string | null;
  /** A word or two for each of a narrow tile's lines. */
  readonly brief: readonly [string, string?];
  /** Beside a narrow tile's picture. */
  readonly badge?: string;
  readonly marks?: Marks;
  readonly pressed?: boolean;
  /** It only tells, and plays nothing. */
  readonly quiet?: boolean;
  readonly onClick: () => void;
}

type Fit = 'wide' | 'narrow' | 'picture';

/** The least that each kind of tile needs, in pixels, with its gap. */
const WIDTHS: Readonly<Record<Fit, number>> = { wide: 174, narrow: 69, picture: 48 };
const HEIGHT = 66;
const TIP_WIDTH = 130;

function gridOf(room: Size, fit: Fit): { readonly columns: number; readonly slots: number } {
  const columns = Math.max(fit === 'wide' ? 1 : 2, Math.floor(room.width / WIDTHS[fit]));
  return { columns, slots: columns * Math.max(1, Math.floor(room.height / HEIGHT)) };
}

interface TilesProps {
  readonly tiles: readonly Tile[];
  /** Their pictures say enough, so their words go before any of them does. */
  readonly portraits?: boolean;
  /** Shown where the tiles leave room for it. */
  readonly tip?: string;
}

/** As many tiles as fit, and More for the rest. Nothing scrolls. */
export function Tiles({ tiles, portraits, tip }: TilesProps): ReactNode {
  const [room, setBox] = useSize();
  const [roomy, tight]: [Fit, Fit] = portraits ? ['narrow', 'picture'] : ['wide', 'narrow'];
  const fit = gridOf(room, roomy).slots >= tiles.length ? roomy : tight;
  const { columns, slots } = gridOf(room, fit);
  const perPage = tiles.length > slots ? slots - 1 : slots;
  const pages = Math.max(1, Math.ceil(tiles.length / perPage));

  // It opens at whatever a hint points at, and turns from there.
  const hinted = tiles.findIndex((tile) => tile.marks?.['data-hinted']);
  const contents = `${hinted} ${tiles.map(({ key }) => key).join()}`;
  const [turned, setTurned] = useState({ contents, times: 0 });
  const times = turned.contents === contents ? turned.times : 0;
  const page = (Math.floor(Math.max(0, hinted) / perPage) + times) % pages;
  const shown = tiles.slice(page * perPage, (page + 1) * perPage);
  const others = tiles.filter((tile) => !shown.includes(tile));
  const turnPage = (): void => setTurned({ contents, times: times + 1 });

  const spareRow = slots - tiles.length >= columns;
  const spareWidth = room.width - tiles.length * (room.width / columns) >= TIP_WIDTH;
  return (
    <div
      ref={setBox}
      className={styles.tiles}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
      data-fit={fit}
      data-portraits={portraits}
      data-hand
    >
      {room.width > 0 && shown.map((tile) => <TileButton key={tile.key} tile={tile} fit={fit} />)}
      {room.width > 0 && pages > 1 && (
        <Button
          className={styles.tile}
          style={{ gridArea: `${slots / columns} / ${columns}` }}
          aria-label={`More, page ${page + 1} of ${pages}`}
          {...marks(
            others.some((tile) => tile.marks?.['data-lit']),
            others.some((tile) => tile.marks?.['data-hinted']),
          )}
          data-repeats
          onClick={turnPage}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            // A click by keyboard would send the focus on to the carpet.
            event.preventDefault();
            turnPage();
          }}
        >
          <ChevronsRight className={styles.art} />
          <span className={styles.words}>
            <strong>More</strong>
            <small>{`${page + 1} of ${pages}`}</small>
          </span>
        </Button>
      )}
      {tip && (spareRow || spareWidth) && (
        <p className={styles.tip} style={{ gridColumn: `${spareRow ? 1 : tiles.length + 1} / -1` }}>
          {tip}
        </p>
      )}
    </div>
  );
}

function TileButton({ tile, fit }: { readonly tile: Tile; readonly fit: Fit }): ReactNode {
  const { art, label, detail, brief, badge, pressed, quiet, onClick } = tile;
  const [top, bottom] = fit === 'wide' ? [label, detail] : brief;
  const plain = tile.marks?.['data-lit'] ? 'primary' : 'plain';
  return (
    <Button
      look={quiet ? 'quiet' : plain}
      className={styles.tile}
      aria-label={[label, detail].filter(Boolean).join(' ')}
      aria-pressed={pressed}
      {...tile.marks}
      onClick={onClick}
    >
      <span className={styles.art}>{art}</span>
      {fit === 'narrow' && badge && <b className={styles.badge}>{badge}</b>}
      {fit !== 'picture' && (
        <span className={styles.words}>
          <strong>{top}</strong> <small>{bottom}</small>
        </span>
      )}
    </Button>
  );
}
