import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PictureProps } from '../../../web/house-rules/choice-editors.ts';
import { classes } from '../../../web/parts/classes.ts';
import type { Size } from '../../../web/parts/use-size.ts';
import type { Field } from '../rules/field/field.ts';
import { layoutOf } from '../rules/field/layout.ts';
import { centreOf, hexName, type Hex } from '../rules/hex.ts';
import type { CarpetRules } from '../rules/index.ts';
import { Furniture } from '../table/furniture/Furniture.tsx';
import { ItemIcon } from '../table/ItemIcon.tsx';
import { layOut, outlines, type Layout } from '../table/layout.ts';
import { sideLook } from '../table/side-look.ts';
import styles from './Plan.module.css';
import { sceneOf, type Scene } from './scene.ts';
import { keyOf, thingsIn, type Thing } from './things.ts';

/** A box that is wider than it is high, and one that is higher. */
export const WIDE: Size = { width: 4, height: 3 };
export const TALL: Size = { width: 3, height: 4 };

/** As the table lays the usual floor, so that moving a starting area never turns the rug. */
export function layOutPlan(
  { columns, rows, sides }: Pick<Field, 'columns' | 'rows' | 'sides'>,
  room: Size,
): Layout {
  return layOut(layoutOf({ columns, rows }, sides), 0, room);
}

export function pathRound(layout: Layout, hexes: readonly Hex[]): string {
  return outlines(layout, hexes.map(hexName));
}

interface PlanProps {
  readonly scene: Scene;
  readonly layout: Layout;
  /** It lies on the rug, under the furniture. */
  readonly markings?: ReactNode;
  /** These lie on top. */
  readonly children?: ReactNode;
}

/** The rug from above, with its areas and furniture. It fills its box, as far as its shape allows. */
export function Plan({ scene, layout, markings, children }: PlanProps): ReactNode {
  const { width, height } = layout;
  const { homes, itemHexes, drawing } = scene.field;
  const inset = (by: number): Size & { x: number; y: number } => ({
    x: by,
    y: by,
    width: width - 2 * by,
    height: height - 2 * by,
  });
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      className={styles.plan}
      data-many={homes.length > 2 || undefined}
      aria-hidden
    >
      <rect {...inset(0.15)} rx={0.1} className={styles.rug} />
      <rect {...inset(0.15)} className={styles.stitches} />
      <path d={pathRound(layout, itemHexes)} className={styles.itemArea} />
      {homes.map((home, seat) => (
        <path
          key={seat}
          d={pathRound(layout, home)}
          className={styles.home}
          style={sideLook(seat)}
        />
      ))}
      {markings}
      <Furniture furniture={drawing.furniture} layout={layout} />
      {children}
    </svg>
  );
}

export function Thumbnail({ rules, seats }: PictureProps<CarpetRules>): ReactNode {
  const scene = sceneOf(rules, seats);
  return <Plan scene={scene} layout={layOutPlan(scene.field, WIDE)} />;
}

interface MarkersProps {
  readonly scene: Scene;
  readonly layout: Layout;
  readonly rules: CarpetRules;
}

/** Each side's number and each placed item, over a plan whose box has the rug's shape. */
export function Markers({ scene, layout, rules }: MarkersProps): ReactNode {
  return thingsIn(scene).map((thing) => {
    if (thing.type === 'furniture') return null;
    const { x, y } = layout.project(centreOf(thing.at));
    const place = { left: `${(100 * x) / layout.width}%`, top: `${(100 * y) / layout.height}%` };
    return (
      <span key={keyOf(thing)} className={styles.marker} style={place} aria-hidden>
        <Badge thing={thing} rules={rules} />
      </span>
    );
  });
}

/** It is `--badge` across. */
export function Badge({
  thing,
  rules,
}: {
  thing: Exclude<Thing, { type: 'furniture' }>;
  rules: CarpetRules;
}): ReactNode {
  if (thing.type === 'start') {
    return (
      <span className={classes(styles.badge, styles.side)} style={sideLook(thing.seat)}>
        {thing.seat + 1}
      </span>
    );
  }
  return (
    <span className={classes(styles.badge, thing.type === 'scatter' && styles.scatter)}>
      {thing.type === 'item' ? <ItemIcon id={thing.id} rules={rules} /> : <Sparkles />}
    </span>
  );
}
