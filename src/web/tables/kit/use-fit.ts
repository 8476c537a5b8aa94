import { useLayoutEffect, useRef, type RefCallback } from 'react';
import { useSize } from '../../parts/use-size.ts';

/** The widths that a card in the hand may have, in pixels. Everything else is sized from it. */
const UNITS = [128, 116, 104, 94, 84, 76, 68, 62, 56, 50, 44];
/** However little lies on it, a table is at least this many cards wide and high. */
const [FEWEST_ACROSS, FEWEST_DOWN] = [4.4, 4];
/** Set one after another when the smallest cards do not fit. The style sheets give things up for each. */
const SQUEEZES = ['data-tight', 'data-tighter', 'data-scrolls'];
const LAST_STEP = UNITS.length - 1 + SQUEEZES.length;

/**
 * Shrinks what lies in a box until it fits, by setting `--unit`. It grows again only when the box
 * changes, so that play does not make it jump. As a last resort, `data-gives-way` marks the part
 * that is cut short and scrolls.
 */
export function useFit(): RefCallback<HTMLElement> {
  const [, watch, box] = useSize();
  const last = useRef({ width: 0, height: 0, step: 0 });

  useLayoutEffect(() => {
    const contents = box?.firstElementChild;
    if (!box || !(contents instanceof HTMLElement)) return;
    const { offsetWidth: width, offsetHeight: height } = box;
    const part = box.querySelector<HTMLElement>('[data-gives-way]');
    const excess = (): number => contents.offsetHeight - height;
    const largest = Math.min(width / FEWEST_ACROSS, height / FEWEST_DOWN);
    const firstStep = UNITS.slice(0, -1).filter((unit) => unit > largest).length;
    const isResized = last.current.width !== width || last.current.height !== height;

    if (isResized) {
      box.style.removeProperty('--room');
      part?.removeAttribute('tabindex');
    }
    let step = isResized ? firstStep : last.current.step;
    for (shrink(box, step); step < LAST_STEP && excess() > 1;) shrink(box, ++step);
    last.current = { width, height, step };

    if (part && excess() > 1) {
      box.style.setProperty('--room', `${part.offsetHeight - excess()}px`);
      part.tabIndex = 0;
    }
  });
  return watch;
}

function shrink(box: HTMLElement, step: number): void {
  box.style.setProperty('--unit', `${UNITS[step] ?? UNITS.at(-1)}px`);
  SQUEEZES.forEach((mark, place) => box.toggleAttribute(mark, step >= UNITS.length + place));
}
