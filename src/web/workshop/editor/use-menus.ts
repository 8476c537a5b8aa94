// Which menu is open. A new invention, or a new sentence, leads from one menu to the next.

import { useEffect, useRef, useState } from 'react';
import type { Path } from '../../../inventions/phrases.ts';

export interface OpenMenu {
  readonly path: Path;
  /** Its part has not been chosen yet, so whatever stands there is only a stand-in. */
  readonly isFresh: boolean;
}

export interface Menus {
  readonly open: OpenMenu | undefined;
  readonly show: (paths: readonly Path[]) => void;
  /** Goes on to the next menu that is worth showing, or closes. */
  readonly next: (isWorthShowing: (path: Path) => boolean) => void;
  readonly close: () => void;
}

export function sentenceQuestions(clause: number, first = 'when'): Path[] {
  return [
    ['clauses', clause, first],
    ['clauses', clause, 'do', 0],
  ];
}

export function useMenus(first: readonly Path[]): Menus {
  const [waiting, setWaiting] = useState(() => menusFor(first));
  const [open] = waiting;
  const last = useRef(open);

  useEffect(() => {
    // The button that opened the menu may have gone, and a tile have come in its place.
    const tile = !open && last.current && `[data-path="${last.current.path.join('.')}"]`;
    if (tile) {
      const there = document.querySelector<HTMLElement>(tile);
      (there ?? document.querySelector<HTMLElement>('[data-path]'))?.focus({ preventScroll: true });
    }
    last.current = open;
  }, [open]);

  return {
    open,
    show: (paths) => setWaiting(menusFor(paths)),
    next: (isWorthShowing) =>
      setWaiting(waiting.slice(1).filter(({ path }) => isWorthShowing(path))),
    close: () => setWaiting([]),
  };
}

function menusFor(paths: readonly Path[]): OpenMenu[] {
  return paths.map((path) => ({ path, isFresh: paths.length > 1 }));
}
