import { ZoomIn, ZoomOut } from 'lucide-react';
import { memo, useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import { IconButton } from '../../../web/parts/Button.tsx';
import { variables } from '../../../web/parts/css-variables.ts';
import { useSize } from '../../../web/parts/use-size.ts';
import { isSolid } from '../rules/field/paths.ts';
import { hexesOf, hexNamed, NOWHERE } from '../rules/hex.ts';
import { nearestHex, outlines, type Layout } from '../table/layout.ts';
import styles from './Floor.module.css';
import { Handle } from './Handle.tsx';
import { layOutPlan, Markers, pathRound, Plan } from './Plan.tsx';
import { keyOf, thingsIn } from './things.ts';
import type { Building } from './use-building.ts';

/** Pixels to a hex width, seen close up. */
const CLOSE_UP = 40;

/** The carpet that is being furnished. */
export function Floor({ building }: { readonly building: Building }): ReactNode {
  const { rules, scene, shown, chosen } = building;
  const { columns, rows, sides } = scene.field;
  const [room, setRoom] = useSize();
  const [wantsClose, setClose] = useState(false);
  const layout = useMemo(
    () => layOutPlan({ columns, rows, sides }, room),
    [columns, rows, sides, room],
  );
  const canZoom = layout.scale < 0.8 * CLOSE_UP;
  const isClose = canZoom && wantsClose;
  const hex = isClose ? CLOSE_UP : layout.scale;

  const tap = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const point = { x: (clientX - left) / hex, y: (clientY - top) / hex };
    if (chosen) building.put(chosen, [hexNamed(nearestHex(layout, point))]);
  };
  const furnished = new Set(shown.field.furniture.flatMap(({ hexes }) => hexes));
  const shutOff = hexesOf(shown.field).filter(
    (at) => isSolid(shown.field, at) && !furnished.has(at),
  );

  return (
    <>
      <div ref={setRoom} className={styles.floor}>
        <div className={styles.pane} data-scrolls>
          <div
            role="group"
            aria-label="Carpet"
            className={styles.rug}
            style={variables({ hex: `${hex}px`, width: layout.width, height: layout.height })}
            data-holding={chosen?.at === NOWHERE || undefined}
          >
            <div aria-hidden className={styles.ground} onClick={tap}>
              <Plan
                scene={shown}
                layout={layout}
                markings={
                  <>
                    <Hexes layout={layout} />
                    <path d={pathRound(layout, shutOff)} className={styles.shutOff} />
                  </>
                }
              >
                {shown.trouble && (
                  <path
                    d={pathRound(layout, shown.trouble.hexes)}
                    className={styles.trouble}
                    data-trouble
                  />
                )}
              </Plan>
              <Markers scene={shown} layout={layout} rules={rules} />
            </div>
            {thingsIn(scene).map((thing) => (
              <Handle key={keyOf(thing)} {...{ thing, layout, building }} />
            ))}
          </div>
        </div>
      </div>{' '}
      {canZoom && (
        <IconButton
          label={isClose ? 'Zoom out' : 'Zoom in'}
          look="quiet"
          className={styles.zoom}
          onClick={() => setClose(!isClose)}
        >
          {isClose ? <ZoomOut /> : <ZoomIn />}
        </IconButton>
      )}
    </>
  );
}

/** The grid, and a place for a drag to end at each centre. */
const Hexes = memo(function Hexes({ layout }: { readonly layout: Layout }): ReactNode {
  return (
    <g className={styles.hexes}>
      <path d={outlines(layout, layout.hexes)} />
      {layout.hexes.map((hex) => (
        <circle
          key={hex}
          cx={layout.at(hex).x}
          cy={layout.at(hex).y}
          r={0.4}
          stroke="none"
          data-drop={hex}
        />
      ))}
    </g>
  );
});
