import type { ReactNode } from 'react';
import type { PictureProps } from '../../../web/house-rules/choice-editors.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { FURNITURE } from '../rules/field/furniture.ts';
import type { CarpetRules } from '../rules/index.ts';
import styles from './Illustration.module.css';
import { layOutPlan, Markers, Plan, WIDE } from './Plan.tsx';
import { sceneOf, type Scene } from './scene.ts';
import { Swatch } from './Swatch.tsx';
import { effectOf } from './words.ts';

export function Illustration({ rules, seats }: PictureProps<CarpetRules>): ReactNode {
  const scene = sceneOf(rules, seats);
  const layout = layOutPlan(scene.field, WIDE);
  return (
    <figure aria-label="The battlefield" className={styles.illustration}>
      <div className={styles.rug} style={variables({ aspect: layout.width / layout.height })}>
        <Plan scene={scene} layout={layout} />
        <Markers {...{ scene, layout, rules }} />
      </div>
      <Key scene={scene} />
    </figure>
  );
}

/** Each kind that is on the floor: how many, and what it does. */
export function Key({ scene }: { readonly scene: Scene }): ReactNode {
  const kinds = scene.field.furniture.map(({ kind }) => kind);
  return (
    <ul className={styles.key}>
      {[...new Set(kinds)].map((kind) => (
        <li key={kind}>
          <Swatch kind={kind} />
          <span>
            <strong>
              {FURNITURE[kind].name} × {kinds.filter((other) => other === kind).length}
            </strong>
            {effectOf(kind)}
          </span>
        </li>
      ))}
    </ul>
  );
}
