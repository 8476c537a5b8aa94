import { useEffect, type RefObject } from 'react';

// Every table gets its keyboard from its marks: see tables/marks.ts.

const LIT = '[data-lit]';
const DESTINATION = '[data-drop], [data-target]';
/** Arrows also reach these, lit or not, as when cards are being looked through. */
const UNLIT_STOP = '[data-browse] button';
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How much farther a thing seems for lying off the arrow's line. */
const SIDEWAYS_COST = 2.5;

type Focusable = HTMLElement | SVGElement;

/** Arrows move among the lit things, and the focus follows the play while keys are in use. */
export function useTableKeys(area: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const table = area.current;
    if (!table) return undefined;
    let keysInUse = false;
    /** The piece that Enter last picked up, for Escape to return to. */
    let picked: Focusable | null = null;

    const hasFocus = (): boolean =>
      document.activeElement === document.body || table.contains(document.activeElement);

    // A played card takes the focus with it, and a used thing goes dark.
    const recoverFocus = (): void => {
      const focused = document.activeElement;
      if (!hasFocus() || focused?.matches('[data-curtain]')) return;
      const isAdrift = focused === document.body || focused === table;
      if (!isAdrift) return;
      const next = keysInUse ? startOf(table) : undefined;
      (next ?? table).focus({ preventScroll: true });
    };

    const onChange = (changes: MutationRecord[]): void => {
      const focused = document.activeElement;
      const wentDark = changes.some(
        ({ type, target }) => type === 'attributes' && target === focused && !focused.matches(LIT),
      );
      if (wentDark && keysInUse) table.focus({ preventScroll: true });
      // Not at once: midway through a Tab the body has the focus, and a blur may change the table.
      afterDrawing(recoverFocus);
    };

    const onKey = (event: KeyboardEvent): void => {
      keysInUse = true;
      if (event.defaultPrevented || !hasFocus() || hasModifier(event)) return;
      const focused = asFocusable(document.activeElement);
      const arrow = ARROWS[event.key];

      if (arrow && !focused?.matches('input, select')) {
        event.preventDefault();
        const from = focused !== table && focused !== document.body && focused;
        const stops = [...litIn(table), ...table.querySelectorAll<Focusable>(UNLIT_STOP)];
        (from ? nearestTowards(from, arrow, stops) : startOf(table))?.focus();
      } else if (event.key === 'Escape') {
        afterDrawing(() =>
          (picked?.matches(LIT) && picked.isConnected ? picked : startOf(table))?.focus(),
        );
      } else if (event.key === 'Enter' && event.repeat) {
        // A held key would play on, and lift the next player's curtain.
        event.preventDefault();
      }
    };

    const onClick = ({ detail }: MouseEvent): void => {
      const focused = asFocusable(document.activeElement);
      if (detail !== 0 || !keysInUse || !focused) return;
      picked = focused.matches(DESTINATION) ? null : focused;
      if (picked) afterDrawing(() => hasFocus() && preferred(litIn(table, DESTINATION))?.focus());
    };

    const observer = new MutationObserver(onChange);
    observer.observe(table, { subtree: true, childList: true, attributeFilter: ['data-lit'] });
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keydown', onKey, { signal });
    window.addEventListener('pointerdown', () => (keysInUse = false), { signal });
    table.addEventListener('click', onClick, { signal });
    recoverFocus();
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [area]);
}

function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}

function afterDrawing(act: () => unknown): void {
  requestAnimationFrame(act);
}

function asFocusable(element: Element | null): Focusable | null {
  return element instanceof HTMLElement || element instanceof SVGElement ? element : null;
}

function litIn(table: Element, within?: string): Focusable[] {
  return [...table.querySelectorAll<Focusable>(LIT)].filter(
    (lit) => lit.tabIndex >= 0 && !lit.closest('[inert]') && (!within || lit.closest(within)),
  );
}

function preferred(things: readonly Focusable[]): Focusable | undefined {
  return things.find((thing) => thing.matches('[data-hinted]')) ?? things[0];
}

/** Where a turn begins: in the hand, if anything there can be played. */
function startOf(table: Element): Focusable | undefined {
  return preferred(litIn(table, '[data-hand]')) ?? preferred(litIn(table));
}

function nearestTowards(
  from: Element,
  [across, down]: readonly [number, number],
  things: readonly Focusable[],
): Focusable | undefined {
  const start = centreOf(from);
  const ahead = things.flatMap((thing) => {
    const { x, y } = centreOf(thing);
    const [dx, dy] = [x - start.x, y - start.y];
    const along = dx * across + dy * down;
    const aside = Math.abs(dx * down + dy * across);
    return along > 1 ? [{ thing, distance: along + aside * SIDEWAYS_COST }] : [];
  });
  return ahead.toSorted((one, other) => one.distance - other.distance)[0]?.thing;
}

function centreOf(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
