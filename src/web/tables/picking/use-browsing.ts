import { useState } from 'react';
import type { Size } from '../../parts/use-size.ts';
import { fitAll, fitPage, type Fit } from './fit.ts';

/** A larger pool is shown a page at a time, and can be searched. */
const SMALL_POOL = 12;

interface Browsed {
  readonly pool: readonly string[];
  readonly describe: (id: string) => string;
  readonly shape: number;
  readonly room: Size;
  /** Always found, and turned to. */
  readonly hinted: string | undefined;
  /** A few cards that take the place of a large pool's page. */
  readonly only: readonly string[] | null;
}

export interface Browsing {
  readonly large: boolean;
  readonly search: string;
  readonly setSearch: (search: string) => void;
  readonly shown: readonly string[];
  readonly fit: Fit;
  /** Counts from 0. */
  readonly page: number;
  readonly pages: number;
  /** Goes round from the last page to the first. */
  readonly turn: (by: number) => void;
}

/** Which cards of a pool are on show, and how large, so that none is ever out of sight. */
export function useBrowsing({ pool, describe, shape, room, hinted, only }: Browsed): Browsing {
  const [search, setSearch] = useState('');
  // A place among the cards found, since a page holds more or fewer when the screen is turned.
  const [opened, setOpened] = useState({ at: 0, hinted });
  const large = pool.length > SMALL_POOL;

  const words = search.toLowerCase().split(' ');
  const found = pool.filter(
    (id) => id === hinted || words.every((word) => describe(id).toLowerCase().includes(word)),
  );
  const few = large ? only : pool;
  const paged = fitPage(room, shape);
  const perPage = paged.columns * paged.rows;
  const pages = Math.max(1, Math.ceil(found.length / perPage));
  const at = hinted !== undefined && hinted !== opened.hinted ? found.indexOf(hinted) : opened.at;
  const page = Math.min(Math.floor(at / perPage), pages - 1);

  return {
    large,
    search,
    setSearch(text) {
      setSearch(text);
      setOpened({ at: 0, hinted });
    },
    shown: few ?? found.slice(page * perPage, (page + 1) * perPage),
    fit: few ? fitAll(room, shape, few.length) : paged,
    page,
    pages,
    turn: (by) => setOpened({ at: ((page + by + pages) % pages) * perPage, hinted }),
  };
}
