import { useEffect, useRef, type PointerEvent as ReactPointerEvent, type RefObject } from 'react';
import { useCarpet } from './carpet-context.ts';
import { landingOf } from './landing.ts';
import type { Piece } from './pieces.ts';
import { SLOP } from './use-camera.ts';

interface FigureDrag {
  /** For what is drawn, which follows the pointer. */
  readonly model: RefObject<HTMLSpanElement | null>;
  readonly onPointerDown: (event: ReactPointerEvent) => void;
  readonly onClick: () => void;
}

/** A press on a figure is a tap or a drag, unless a second finger makes it half of a pinch. */
export function useFigureDrag(piece: Piece): FigureDrag {
  const carpet = useCarpet();
  const model = useRef<HTMLSpanElement>(null);
  const lifted = useRef(false);
  // A figure may be lifted while the last move is still being acted out, and dropped after it.
  const latest = useRef({ ...carpet, piece });
  useEffect(() => {
    latest.current = { ...carpet, piece };
  });

  const landing = (event: PointerEvent): string => {
    const now = latest.current;
    return landingOf(now, now.handling, now.piece, now.camera.pointAt(event));
  };

  const follow = (start: ReactPointerEvent): void => {
    const listening = new AbortController();
    const from = carpet.camera.pointAt(start);

    const move = (event: PointerEvent): void => {
      const { camera, handling, aimAt, setCarrying } = latest.current;
      if (!lifted.current) {
        if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SLOP) return;
        lifted.current = true;
        setCarrying(true);
        handling.lift(latest.current.piece);
      }
      const { x, y } = camera.pointAt(event);
      const shift = `${(x - from.x) * camera.hex}px ${(y - from.y) * camera.hex}px`;
      model.current?.setAttribute('data-dragging', '');
      model.current?.style.setProperty('translate', shift);
      aimAt(landing(event));
    };

    const release = (event: PointerEvent): void => {
      listening.abort();
      if (!lifted.current) return;
      // Letting go over the figure itself also clicks it.
      setTimeout(() => (lifted.current = false));
      model.current?.removeAttribute('data-dragging');
      model.current?.style.removeProperty('translate');
      const { handling, aimAt, setCarrying } = latest.current;
      aimAt(null);
      setCarrying(false);
      if (event.type === 'pointerup') handling.drop(latest.current.piece, landing(event));
      else handling.letGo();
    };

    const { signal } = listening;
    window.addEventListener('pointermove', move, { signal });
    window.addEventListener('pointerup', release, { signal });
    window.addEventListener('pointercancel', release, { signal });
    window.addEventListener('pointerdown', (event) => !event.isPrimary && release(event), {
      signal,
      capture: true,
    });
  };

  return {
    model,
    onPointerDown(event) {
      if (event.button === 0 && event.isPrimary && carpet.handling.mayDrag(piece)) follow(event);
    },
    onClick() {
      if (!lifted.current) carpet.handling.tapFigure(piece);
    },
  };
}
