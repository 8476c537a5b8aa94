import { memo, useMemo, type MouseEvent, type ReactNode } from 'react';
import { listed } from '../../../engine/words.ts';
import { FURNITURE } from '../rules/field/furniture.ts';
import { columnName } from '../rules/hex.ts';
import { hexesInReach, hexName } from '../rules/index.ts';
import { furnitureEffect } from '../rules/sentences.ts';
import { useCarpet } from './carpet-context.ts';
import { Furniture } from './furniture/Furniture.tsx';
import { itemOnTop } from './Items.tsx';
import { nearestHex, outlines, ROW_PITCH, type Layout } from './layout.ts';
import styles from './Rug.module.css';
import { sideLook } from './side-look.ts';

/** The weave, the hexes, and the ground that the chosen figure's weapon covers. */
export function Rug(): ReactNode {
  const carpet = useCarpet();
  const { view, field, layout, camera, handling } = carpet;
  const { chosen } = handling;
  const shoots =
    chosen &&
    (chosen.weapon !== 'melee' || chosen.own?.range !== undefined) &&
    !chosen.prone &&
    view.turnNumber > 0;

  // Buttons take the taps on whatever is wholly in the picture. The rest fall through to here.
  const tap = (event: MouseEvent): void => {
    const point = camera.pointAt(event);
    if (camera.far) return camera.goTo(point);
    const hex = nearestHex(layout, point);
    const piece = handling.pieces.find(({ at }) => at === hex);
    const item = itemOnTop(carpet, hex);
    if (piece) handling.tapFigure(piece);
    else if (item) handling.tapItem(item);
    else handling.tapHex(hex);
  };

  return (
    <div className={styles.rug} data-sideways={layout.sideways || undefined}>
      <svg viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden onClick={tap}>
        <Medallion layout={layout} />
        {field.homes.map((home, seat) => (
          <path
            key={seat}
            d={outlines(layout, home.map(hexName))}
            className={styles.home}
            style={sideLook(seat)}
          />
        ))}
        <FurnitureThat blocksMoving={false} />
        {shoots && (
          <path
            className={styles.reach}
            d={outlines(layout, hexesInReach(view, chosen.seat, chosen.id))}
          />
        )}
        <Markings
          layout={layout}
          columns={field.columns}
          rows={field.rows}
          named={camera.fitsWhole}
        />
      </svg>
    </div>
  );
}

/** It stands over the ruler, which must hide no obstacle. Taps fall through it to the rug. */
export function SolidFurniture(): ReactNode {
  const { field, layout } = useCarpet();
  if (field.furniture.length === 0) return null;
  return (
    <>
      <svg className={styles.solid} viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden>
        <FurnitureThat blocksMoving />
      </svg>
      <ul className="unseen" aria-label="Furniture">
        {field.furniture.map(({ kind, at, hexes }) => (
          <li key={at}>
            {FURNITURE[kind].name} on {listed(hexes.map(hexName))}.{' '}
            {furnitureEffect(FURNITURE[kind])}
          </li>
        ))}
      </ul>
    </>
  );
}

function FurnitureThat({ blocksMoving }: { readonly blocksMoving: boolean }): ReactNode {
  const { field, layout } = useCarpet();
  const furniture = useMemo(
    () => field.furniture.filter(({ kind }) => FURNITURE[kind].blocksMoving === blocksMoving),
    [field, blocksMoving],
  );
  return <Furniture furniture={furniture} layout={layout} />;
}

/** The pattern woven into the middle: diamonds, one inside another. */
function Medallion({ layout: { width, height } }: { readonly layout: Layout }): ReactNode {
  const diamond = (share: number): string => {
    const [x, y] = [(share * width) / 2, (share * height) / 2];
    return `M${width / 2 - x} ${height / 2}l${x} ${-y}l${x} ${y}l${-x} ${y}Z`;
  };
  return (
    <>
      <path className={styles.medallion} d={[0.68, 0.56, 0.34, 0.22, 0.1].map(diamond).join('')} />
      <path className={styles.stitches} d={[0.73, 0.45].map(diamond).join('')} />
    </>
  );
}

interface MarkingsProps {
  readonly layout: Layout;
  readonly columns: number;
  readonly rows: number;
  /** Whether the hem names the columns and rows, for those who type their moves. */
  readonly named: boolean;
}

/** Browsers draw very small text badly, so labels are set large and scaled down. */
const TEXT_SCALE = 40;

const Markings = memo(function Markings({
  layout,
  columns,
  rows,
  named,
}: MarkingsProps): ReactNode {
  const lastRow = (rows - 1) * ROW_PITCH;
  const letters = Array.from({ length: columns }, (_, x) =>
    [-0.8, lastRow + 0.8].map((y) => ({ text: columnName(x), x, y })),
  );
  const numbers = Array.from({ length: rows }, (_, row) => ({
    text: String(row + 1),
    x: row % 2 === 0 ? columns - 0.22 : -0.28,
    y: row * ROW_PITCH,
  }));

  return (
    <>
      <path className={styles.hexes} d={outlines(layout, layout.hexes)} />
      <g className={styles.labels} transform={`scale(${1 / TEXT_SCALE})`}>
        {named &&
          [...letters.flat(), ...numbers].map(({ text, ...point }, index) => {
            const { x, y } = layout.project(point);
            return (
              <text key={index} x={x * TEXT_SCALE} y={y * TEXT_SCALE}>
                {text}
              </text>
            );
          })}
      </g>
    </>
  );
});
