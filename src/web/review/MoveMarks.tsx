import { Star, X } from 'lucide-react';
import { useAnimationFrame } from 'motion/react';
import { useState, type ReactNode } from 'react';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { useSize, type Size } from '../parts/use-size.ts';
import type { Sketch } from '../tables/table.ts';
import { labelPlace } from './label-places.ts';
import { shapesOf, type Box, type Shapes } from './mark-shapes.ts';
import styles from './MoveMarks.module.css';

type Role = 'played' | 'better';

const LOOKS = {
  played: { word: 'Played', Emblem: X },
  better: { word: 'Better', Emblem: Star },
} as const;

const CORNER = 10;

function labelText(move: Role, deed: string | undefined): string {
  return deed === undefined ? LOOKS[move].word : `${LOOKS[move].word}: ${deed}`;
}

/** Two moves, drawn over whichever table shares its parent. */
export function MoveMarks(sketches: Readonly<Record<Role, Sketch>>): ReactNode {
  const [room, watch, sheet] = useSize();
  const [shapes, setShapes] = useState<[Shapes, Shapes]>();

  // Cards fly and cameras pan with no event to tell of it, so the marks keep looking.
  useAnimationFrame(() => {
    const table = sheet?.parentElement;
    const found = table ? shapesOf(table, sketches.played, sketches.better) : undefined;
    if (JSON.stringify(found) !== JSON.stringify(shapes)) setShapes(found);
  });

  // The key beside the table says the same in words.
  return (
    <div ref={watch} className={styles.sheet} aria-hidden>
      {shapes && <Marks {...{ sketches, shapes, room }} />}
    </div>
  );
}

interface MarksProps {
  readonly sketches: Readonly<Record<Role, Sketch>>;
  readonly shapes: readonly [played: Shapes, better: Shapes];
  readonly room: Size;
}

function Marks({ sketches, shapes, room }: MarksProps): ReactNode {
  const [played, better] = shapes;
  const clear = shapes.flatMap(({ rings, arrows }) => [...rings, ...arrows.map(({ tip }) => tip)]);
  const first = labelPlace(labelText('better', sketches.better.deed), better, clear, room);
  const stillClear = first ? [...clear, first] : clear;
  const second = labelPlace(labelText('played', sketches.played.deed), played, stillClear, room);

  const label = (move: Role, box: Box | undefined): ReactNode =>
    box && (
      <span
        className={styles.placed}
        style={variables({ across: `${box.x + box.width / 2}px`, top: `${box.y}px` })}
      >
        <MoveLabel move={move} deed={sketches[move].deed} />
      </span>
    );

  return (
    <>
      <Drawing move="better" shapes={better} />
      <Drawing move="played" shapes={played} />
      {label('better', first)}
      {label('played', second)}
    </>
  );
}

function Drawing({ move, shapes }: { readonly move: Role; readonly shapes: Shapes }): ReactNode {
  const lines = (
    <>
      {shapes.rings.map(({ x, y, width, height, round }, place) => (
        <rect key={place} {...{ x, y, width, height }} rx={round ? width / 2 : CORNER} />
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
  const { Emblem } = LOOKS[move];
  return (
    <span className={classes(styles.label, styles[move])}>
      <Emblem aria-hidden />
      <span>{labelText(move, deed)}</span>
    </span>
  );
}
