// Where things lie on a table, for what the screen draws over them.
import { useLayoutEffect, useState, type CSSProperties } from 'react';

/** In pixels from the table's top left corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly isRound: boolean;
  /** Its middle has not been scrolled or panned out of view. */
  readonly isInSight: boolean;
  /** The table offers it itself. */
  readonly isLit: boolean;
}

/** For each selector, the boxes of what is drawn. A card has none while it lies in a wanted thing. */
export type Boxes = Readonly<Record<string, readonly Box[] | undefined>>;

/** Things may go on moving for this many frames after the last sign of it. */
const WATCHED_FRAMES = 40;
const STIRRINGS = ['scroll', 'transitionrun', 'animationstart'];

export function selectorOf(mark: 'thing' | 'card', name: string): string {
  return `[data-${mark}="${CSS.escape(name)}"]`;
}

/** The style that lays an element over a box. */
export function placed({ x, y, width, height }: Box): CSSProperties {
  return { left: x, top: y, width, height };
}

/** `table` holds all that the game draws. A still table costs nothing to follow. */
export function useBoxes(table: HTMLElement | null, selectors: readonly string[]): Boxes {
  const [boxes, setBoxes] = useState<Boxes>({});
  const wanted = JSON.stringify(selectors);

  useLayoutEffect(() => {
    const list = JSON.parse(wanted) as string[];
    if (!table || list.length === 0) return undefined;
    let last = '';
    let framesLeft = 0;
    let frame = 0;

    const look = (): void => {
      const found = measure(table, list);
      const text = JSON.stringify(found);
      if (text !== last) {
        setBoxes(found);
        framesLeft = WATCHED_FRAMES;
      }
      last = text;
      if (--framesLeft > 0) frame = requestAnimationFrame(look);
    };
    const wake = (): void => {
      if (framesLeft <= 0) frame = requestAnimationFrame(look);
      framesLeft = WATCHED_FRAMES;
    };

    const changes = new MutationObserver(wake);
    changes.observe(table, { subtree: true, childList: true, attributes: true });
    const sizes = new ResizeObserver(wake);
    sizes.observe(table);
    const listening = new AbortController();
    for (const type of STIRRINGS) {
      table.addEventListener(type, wake, { capture: true, signal: listening.signal });
    }
    look();
    return () => {
      cancelAnimationFrame(frame);
      changes.disconnect();
      sizes.disconnect();
      listening.abort();
    };
  }, [table, wanted]);

  return boxes;
}

function measure(table: HTMLElement, selectors: readonly string[]): Boxes {
  const corner = table.getBoundingClientRect();
  const things = selectors.filter((selector) => selector.startsWith('[data-thing')).join();
  const boxesOf = (selector: string): Box[] =>
    [...table.querySelectorAll(selector)].flatMap((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const { borderRadius, visibility } = getComputedStyle(element);
      const isCounted = things !== '' && !element.matches(things) && element.closest(things);
      if (width === 0 || visibility === 'hidden' || isCounted) return [];
      return {
        x: Math.round(left - corner.left),
        y: Math.round(top - corner.top),
        width: Math.round(width),
        height: Math.round(height),
        isRound: borderRadius === '50%',
        isInSight: isInSight(element, left + width / 2, top + height / 2, table),
        isLit: element.matches('[data-lit]'),
      };
    });
  return Object.fromEntries(selectors.map((selector) => [selector, boxesOf(selector)]));
}

function isInSight(element: Element, x: number, y: number, table: Element): boolean {
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    if (outer === table || getComputedStyle(outer).overflow !== 'visible') {
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      if (x < left || x > right || y < top || y > bottom) return false;
    }
    if (outer === table) break;
  }
  return true;
}
