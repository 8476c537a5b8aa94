import { useCallback, useState, type RefCallback } from 'react';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The inner size of whichever element is given the ref, known before it is painted; and itself. */
export function useSize(): [Size, RefCallback<HTMLElement>, HTMLElement | null] {
  const [watched, setWatched] = useState<HTMLElement | null>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const watch = useCallback((element: HTMLElement) => {
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    setWatched(element);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [size, watch, watched];
}
