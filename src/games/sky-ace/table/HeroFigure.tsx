import type { ReactNode } from 'react';
import type { Hero } from '../rules/hero.ts';
import { PLAIN_EMBLEM } from '../heroes/designs.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import styles from './HeroFigure.module.css';

export type Stance = 'ready' | 'punch' | 'guard' | 'cheer';

interface HeroFigureProps {
  readonly hero: Hero;
  readonly colour: string;
  readonly stance: Stance;
}

/** Each arm, from the shoulder to the elbow and on to the fist. */
const ARMS: Readonly<Record<Stance, readonly (readonly [string, number, number])[]>> = {
  ready: [
    ['M37 66 21 77', 32, 86],
    ['M63 66 79 77', 68, 86],
  ],
  punch: [
    ['M37 66 21 77', 32, 86],
    ['M63 66 79 64', 94, 58],
  ],
  guard: [
    ['M37 66 28 80', 42, 66],
    ['M63 66 72 80', 58, 66],
  ],
  cheer: [
    ['M37 66 17 60', 9, 42],
    ['M63 66 83 60', 91, 42],
  ],
};

/** A caped hero with its emblem for a face. It fills its parent, and stands on its bottom edge. */
export function HeroFigure({ hero, colour, stance }: HeroFigureProps): ReactNode {
  return (
    <svg
      viewBox="0 0 100 120"
      preserveAspectRatio="xMidYMax"
      className={styles.figure}
      style={variables({ colour })}
      aria-hidden
    >
      <ellipse cx={50} cy={115} rx={32} ry={5} className={styles.shadow} />
      <path
        d="M36 56Q14 78 8 110Q22 104 32 109Q50 100 68 109Q78 104 92 110Q86 78 64 56z"
        className={styles.cape}
      />
      <Limb path="M44 88 40 108" />
      <Limb path="M56 88 60 108" />
      <path d="M33 104h14v12H27q0-6 6-7zM67 104H53v12h20q0-6-6-7z" className={styles.trim} />
      <path d="M33 58h34l-4 34H37z" className={styles.suit} />
      <path d="M36 84h28v7H36z" className={styles.trim} />
      <circle cx={50} cy={32} r={30} className={styles.suit} />
      <circle cx={50} cy={32} r={26.5} className={styles.rim} />
      <Icon name={hero.emblem ?? PLAIN_EMBLEM} x={30} y={12} width={40} height={40} color="#fff" />
      {ARMS[stance].map(([path, x, y]) => (
        <g key={path}>
          <Limb path={`${path} ${x} ${y}`} />
          <circle cx={x} cy={y} r={7} className={styles.trim} />
        </g>
      ))}
    </svg>
  );
}

function Limb({ path }: { readonly path: string }): ReactNode {
  return (
    <>
      <path d={path} className={classes(styles.limb, styles.outline)} />
      <path d={path} className={styles.limb} />
    </>
  );
}
