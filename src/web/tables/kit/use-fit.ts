import { useLayoutEffect, useRef, type RefCallback } from 'react';
import { useSize } from '../../parts/use-size.ts';

/** The widths that a card in the hand may have, in pixels. Everything else is sized from it. */
const UNITS = [128, 116, 104, 94, 84, 76, 68, 62, 56, 50, 44];
/** However little lies on it, a table is at least this many cards wide and high. */
const [FEWEST_ACROSS, FEWEST_DOWN] = [4.4, 4];

/**
 * Shrinks what lies in a box until it fits, by setting `--unit`. Failing that it sets `data-tight`,
 * and at last `data-scrolls`. It grows again only with the box, so that play does not make it jump.
 */
export function useFit(): RefCallback<HTMLElement> {
  const [{ width, height }, watch, box] = useSize();
  const last = useRef({ width, height, step: 0 });

  useLayoutEffect(() => {
    const contents = box?.firstElementChild;
    if (!box || !(contents instanceof HTMLElement)) return;
    // A scroll bar takes width from the box, which is no reason to start again.
    const outerWidth = box.offsetWidth;
    const largest = Math.min(outerWidth / FEWEST_ACROSS, height / FEWEST_DOWN);
    const isResized = last.current.width !== outerWidth || last.current.height !== height;

    const firstStep = UNITS.slice(0, -1).filter((unit) => unit > largest).length;
    let step = isResized ? firstStep : last.current.step;
    for (; ; step++) {
      box.style.setProperty('--unit', `${UNITS[step] ?? UNITS.at(-1)}px`);
      box.toggleAttribute('data-tight', step >= UNITS.length);
      box.toggleAttribute('data-scrolls', step > UNITS.length);
      if (step > UNITS.length || contents.offsetHeight <= box.clientHeight + 1) break;
    }
    last.current = { width: outerWidth, height, step };
  });
  return watch;
}
