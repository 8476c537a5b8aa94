import { ZoomIn, ZoomOut } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Site } from '../../../kit/layout.ts';
import { IconButton } from '../../parts/Button.tsx';
import { classes } from '../../parts/classes.ts';
import { variables } from '../../parts/css-variables.ts';
import { useSize } from '../../parts/use-size.ts';
import { arrange, FINGER, GAP, SMALL_CELL, tallnessOf } from './board-fit.ts';
import styles from './Boards.module.css';
import { useTabletop } from './context.ts';
import { Board } from './pieces/Board.tsx';

/** Boards scroll sooner than have cells narrower than this. */
const SMALLEST_CELL = 10;
/** A finger cannot pick out a narrower cell than this, so its tap zooms in. */
const FIDDLY_CELL = 20;

interface BoardsProps {
  readonly sites: readonly Site[];
  readonly className?: string;
}

/** Every grid and spread, as large as the room allows. */
export function Boards({ sites, className }: BoardsProps): ReactNode {
  const [size, watch, box] = useSize();
  const [wantsZoom, setWantsZoom] = useState(false);
  const isTitled = sites.length > 1;
  const widest = Math.max(...sites.map(({ zone }) => must(zone.shape).columns));
  const tallest = Math.max(...sites.map((site) => must(site.zone.shape).rows * tallnessOf(site)));

  const best = arrange(sites, size);
  const canZoom = size.width > 0 && best.zoomAt !== null;
  const isZoomed = canZoom && wantsZoom;
  const cell = isZoomed ? FINGER : Math.max(SMALLEST_CELL, best.cell);

  const tapped = useRef<Element | null>(null);
  const zoomOnTap = (event: MouseEvent): void => {
    const isByFinger = event.detail > 0 && matchMedia('(pointer: coarse)').matches;
    if (!isByFinger || cell >= FIDDLY_CELL) return;
    event.stopPropagation();
    tapped.current = event.target as Element;
    setWantsZoom(true);
  };

  const { hinted } = useTabletop();
  useLayoutEffect(() => {
    if (!isZoomed) return;
    const sights = ['[data-hinted]', '[aria-pressed]', '[data-lit]'].map((mark) =>
      box?.querySelector(mark),
    );
    (tapped.current ?? sights.find(Boolean))?.scrollIntoView({ block: 'center', inline: 'center' });
    tapped.current = null;
  }, [isZoomed, hinted, box]);

  return (
    <div
      ref={watch}
      data-zoom-at={best.zoomAt ?? undefined}
      className={classes(styles.boards, className)}
      style={variables({
        tallness: tallest / widest / Math.sqrt(sites.length),
        'zoom-room': `${size.width < widest * SMALL_CELL ? FINGER : 0}px`,
      })}
    >
      <div
        className={styles.pane}
        onClickCapture={zoomOnTap}
        data-scrolls={cell > best.cell || undefined}
      >
        <div className={styles.all} style={variables({ across: best.across, between: `${GAP}px` })}>
          {sites.map((site) => (
            <Board key={site.path} site={site} cell={cell} isTitled={isTitled} />
          ))}
        </div>
      </div>
      {canZoom && (
        <IconButton
          label={isZoomed ? 'Zoom out' : 'Zoom in'}
          className={styles.zoom}
          onClick={() => setWantsZoom(!isZoomed)}
        >
          {isZoomed ? <ZoomOut /> : <ZoomIn />}
        </IconButton>
      )}
    </div>
  );
}
