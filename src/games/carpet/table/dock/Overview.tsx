import { ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import { IconButton } from '../../../../web/parts/Button.tsx';
import { classes } from '../../../../web/parts/classes.ts';
import { variables } from '../../../../web/parts/css-variables.ts';
import { seatColour } from '../../../../web/parts/paints.ts';
import { useCarpet } from '../carpet-context.ts';
import { teamOf } from '../pieces.ts';
import styles from './Overview.module.css';

/** A small map of the whole carpet, beside each team's name and how many figures it has left. */
export function Overview({ className }: { readonly className?: string }): ReactNode {
  const { view, near, layout, camera, handling } = useCarpet();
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
      <div className={styles.teams}>
        <Team seat={1 - near} />
        <Team seat={near} />
      </div>
    </div>
  );
}

function SmallMap(): ReactNode {
  const { view, layout, camera, handling } = useCarpet();
  const { width, height } = layout;
  const dot = Math.max(width, height) / 22;
  const { x, y } = camera.picture;
  const [left, top] = [Math.max(0, x), Math.max(0, y)];

  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <rect width={width} height={height} rx={dot} className={styles.wool} />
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
        <rect
          key={`${seat} ${id}`}
          x={layout.at(at).x - dot}
          y={layout.at(at).y - dot}
          width={2 * dot}
          height={2 * dot}
          rx={seat === 0 ? dot : 0}
          className={styles.figure}
          style={{ fill: seatColour(seat) }}
        />
      ))}
    </svg>
  );
}

function Team({ seat }: { readonly seat: Seat }): ReactNode {
  const { view, names } = useCarpet();
  const figures = teamOf(view, seat);
  const left = figures.filter(({ at }) => at !== null || view.turnNumber === 0).length;
  return (
    <p className={styles.team} style={variables({ team: seatColour(seat) })} data-seat={seat}>
      <span>{names.label(seat)}</span>
      <b>
        {left}/{figures.length}
        <span className="unseen"> figures left</span>
      </b>
    </p>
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
