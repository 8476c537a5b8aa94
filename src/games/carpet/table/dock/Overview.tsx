import { ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../../web/parts/Button.tsx';
import { classes } from '../../../../web/parts/classes.ts';
import { seatColour } from '../../../../web/parts/paints.ts';
import { hexName } from '../../rules/index.ts';
import { useCarpet } from '../carpet-context.ts';
import { outlines } from '../layout.ts';
import { sideOutline } from '../side-look.ts';
import styles from './Overview.module.css';
import { Sides } from './Sides.tsx';

/** A small map of the whole carpet, beside each side's name and how many figures it has left. */
export function Overview({ className }: { readonly className?: string }): ReactNode {
  const { view, layout, camera, handling } = useCarpet();
  const leader = handling.pieces.find(({ seat }) => seat === (view.seat ?? view.turn));
  const comeBack = (): void => {
    const hex = (handling.chosen ?? leader)?.at;
    camera.goTo(hex ? layout.at(hex) : { x: layout.width / 2, y: layout.height / 2 });
  };

  return (
    <div className={classes(styles.overview, className)}>
      {!camera.fitsWhole && (
        <button
          type="button"
          className={styles.map}
          aria-label="See the whole carpet"
          aria-pressed={camera.far}
          onClick={camera.far ? comeBack : camera.showWhole}
        >
          <SmallMap />
        </button>
      )}
      <Sides />
    </div>
  );
}

function SmallMap(): ReactNode {
  const { view, field, layout, camera, handling } = useCarpet();
  const { width, height } = layout;
  const dot = Math.max(width, height) / 22;
  const { x, y } = camera.picture;
  const [left, top] = [Math.max(0, x), Math.max(0, y)];

  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <rect width={width} height={height} rx={dot} className={styles.wool} />
      <path
        d={outlines(layout, field.furniture.flatMap(({ hexes }) => hexes).map(hexName))}
        className={styles.furniture}
      />
      {layout.scale > 0 && (
        <rect
          x={left}
          y={top}
          width={Math.max(0, Math.min(width, x + camera.picture.width) - left)}
          height={Math.max(0, Math.min(height, y + camera.picture.height) - top)}
          className={styles.picture}
        />
      )}
      {view.items.map(({ id, at }) => {
        const point = at && layout.at(at);
        return point && <circle key={id} cx={point.x} cy={point.y} r={dot / 2} fill="#fff" />;
      })}
      {handling.pieces.map(({ seat, id, at }) => (
        <path
          key={`${seat} ${id}`}
          d={sideOutline(seat, layout.at(at), 2 * dot)}
          className={styles.figure}
          style={{ fill: seatColour(seat) }}
        />
      ))}
    </svg>
  );
}

/** For a wide table. A phone has the pinch and the map. */
export function ZoomButtons({ className }: { readonly className?: string }): ReactNode {
  const { camera } = useCarpet();
  return (
    <div className={className}>
      <IconButton
        label="Zoom out"
        look="quiet"
        data-repeats
        disabled={camera.atFarthest}
        onClick={camera.zoomOut}
      >
        <ZoomOut />
      </IconButton>
      <IconButton
        label="Zoom in"
        look="quiet"
        data-repeats
        disabled={camera.atClosest}
        onClick={camera.zoomIn}
      >
        <ZoomIn />
      </IconButton>
    </div>
  );
}
