import { useReducedMotionConfig } from 'motion/react';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { paced } from './pace.ts';

const FLIGHT = 420;

interface FlyingProps {
  /** The `data-anchor` of the thing that it comes from; null if it was here all along. */
  readonly from: string | null;
  readonly className?: string;
  readonly children: ReactNode;
}

/**
 * Flies in when it is first drawn. It starts from a place on the table, and not from a card, so
 * that a face-down card's flight says nothing of which card it is.
 */
export function Flying({ from, className, children }: FlyingProps): ReactNode {
  const piece = useRef<HTMLSpanElement>(null);
  const still = useReducedMotionConfig();

  const takeOff = useEffectEvent(() => {
    const source = from === null ? null : document.querySelector(`[data-anchor="${from}"]`);
    if (still || !source || !piece.current) return;
    piece.current.animate(
      { transform: [transformOnto(source, piece.current), 'none'], zIndex: [9, 9] },
      { duration: paced(FLIGHT), easing: 'ease-in-out' },
    );
  });
  useLayoutEffect(() => takeOff(), []);

  return (
    <span ref={piece} className={className}>
      {children}
    </span>
  );
}

function transformOnto(source: Element, piece: Element): string {
  const [start, end] = [source.getBoundingClientRect(), piece.getBoundingClientRect()];
  const across = (start.left + start.right - end.left - end.right) / 2;
  const down = (start.top + start.bottom - end.top - end.bottom) / 2;
  return `translate(${across}px, ${down}px) scale(${start.height / end.height})`;
}
