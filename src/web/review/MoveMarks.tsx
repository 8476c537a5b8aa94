import { Star, X } from 'lucide-react';
import { useAnimationFrame } from 'motion/react';
import { useState, type ReactNode } from 'react';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { useSize, type Size } from '../parts/use-size.ts';
import type { Sketch } from '../tables/table.ts';
import { shapesOf, type Ring, type Shapes } from './mark-shapes.ts';
import styles from './MoveMarks.module.css';

export type Role = 'played' | 'better';

const LOOKS = {
  played: { label: 'Played', Emblem: X, spread: -2 },
  better: { label: 'Better', Emblem: Star, spread: 4 },
} as const;

const CORNER = 10;
/** A label's height, with a gap. */
const LABEL_ROOM = 26;

/** Two moves, drawn over whichever table shares its parent. */
export function MoveMarks({ played, better }: Readonly<Record<Role, Sketch>>): ReactNode {
  const [room, watch, sheet] = useSize();
  const [shapes, setShapes] = useState<Record<Role, Shapes>>();

  // Cards fly and cameras pan with no event to tell of it, so the marks keep looking.
  useAnimationFrame(() => {
    const table = sheet?.parentElement;
    if (!table) return;
    const found = {
      played: shapesOf(table, played, LOOKS.played.spread),
      better: shapesOf(table, better, LOOKS.better.spread),
    };
    if (JSON.stringify(found) !== JSON.stringify(shapes)) setShapes(found);
  });

  const ends = shapes && { played: shapes.played.rings.at(-1), better: shapes.better.rings.at(-1) };
  const tops = ends?.played && ends.better && labelTops(ends.played, ends.better, room);
  const label = (role: Role, { deed }: Sketch): ReactNode => {
    const ring = ends?.[role];
    if (!ring || !tops) return null;
    const place = { across: `${ring.x + ring.width / 2}px`, top: `${tops[role]}px` };
    return (
      <span className={styles.placed} style={variables(place)}>
        <MoveLabel move={role} deed={deed} />
      </span>
    );
  };

  // The key beside the table says the same in words.
  return (
    <div ref={watch} className={styles.sheet} aria-hidden>
      {shapes && <Drawing move="better" shapes={shapes.better} />}
      {shapes && <Drawing move="played" shapes={shapes.played} />}
      {label('played', played)}
      {label('better', better)}
    </div>
  );
}

/** The higher ring is labelled above and the lower one below, so that the labels never meet. */
function labelTops(played: Ring, better: Ring, { height }: Size): Record<Role, number> {
  const isBetterHigher = better.y <= played.y;
  const [upper, lower] = isBetterHigher ? [better, played] : [played, better];
  const within = (top: number, least: number, most: number): number =>
    Math.max(least, Math.min(top, most));

  const above = within(upper.y - LABEL_ROOM + 4, 2, height - 2 * LABEL_ROOM);
  const below = within(lower.y + lower.height, above + LABEL_ROOM, height - LABEL_ROOM);
  return isBetterHigher ? { better: above, played: below } : { played: above, better: below };
}

function Drawing({ move, shapes }: { readonly move: Role; readonly shapes: Shapes }): ReactNode {
  const lines = (
    <>
      {shapes.rings.map(({ round, ...box }, place) => (
        <rect key={place} {...box} rx={round ? box.width / 2 : CORNER} />
      ))}
      {shapes.arrows.map(({ shaft, head }) => (
        <g key={shaft}>
          <path d={shaft} />
          <path d={head} className={styles.head} />
        </g>
      ))}
    </>
  );
  return (
    <svg className={styles[move]}>
      <g className={styles.edge}>{lines}</g>
      <g className={styles.paint} data-move={move}>
        {lines}
      </g>
    </svg>
  );
}

/** A move's name on the table and in the key. Its border is drawn as its rings are. */
export function MoveLabel({ move, deed }: { move: Role; deed?: string }): ReactNode {
  const { label, Emblem } = LOOKS[move];
  return (
    <span className={classes(styles.label, styles[move])}>
      <Emblem aria-hidden />
      <span>{deed === undefined ? label : `${label}: ${deed}`}</span>
    </span>
  );
}
