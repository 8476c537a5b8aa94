import { useLayoutEffect, useRef, type RefObject } from 'react';

/**
 * Sets `--steady` to the greatest height that an element has had while `counts`, so that it need not
 * shrink between turns. It starts again when the window changes.
 */
export function useSteadyHeight(counts: boolean): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { current } = element;
    if (counts) current?.style.setProperty('--steady', `${current.offsetHeight}px`);
    const forget = (): unknown => current?.style.removeProperty('--steady');
    window.addEventListener('resize', forget);
    return () => window.removeEventListener('resize', forget);
  });
  return element;
}
