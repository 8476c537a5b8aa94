import type { ReactNode } from 'react';
import { choiceLabel } from '../../../engine/options.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Key } from '../battlefield/Illustration.tsx';
import { layOutPlan, Markers, Plan, TALL } from '../battlefield/Plan.tsx';
import { sceneOf } from '../battlefield/scene.ts';
import { OPTIONS, type CarpetRules } from '../rules/options.ts';
import styles from './FloorMap.module.css';

/** The most room that the rug may take, in millimetres. */
const ROOM = { width: 176, height: 182 };

/** The battlefield under a grid of card lengths, to lay out on a real floor. */
export function FloorMap({ rules }: { readonly rules: CarpetRules }): ReactNode {
  const scene = sceneOf(rules);
  const layout = layOutPlan(scene.field, TALL);
  const { width, height } = layout;
  const hex = Math.min(ROOM.width / width, ROOM.height / height);
  const { cardLength } = rules;
  const cardsIn = (length: number): number[] =>
    Array.from({ length: Math.floor(length / cardLength) }, (_, card) => card + 1);
  const grid = [
    ...cardsIn(width).map((card) => `M${card * cardLength} 0V${height}`),
    ...cardsIn(height).map((card) => `M0 ${card * cardLength}H${width}`),
  ];
  const inCards = (length: number): number => Math.round(length / cardLength);

  return (
    <section aria-label="Map" className={styles.page}>
      <h2>Battlefield: {choiceLabel(OPTIONS.battlefield, rules.battlefield)}</h2>
      <p>
        For {scene.field.sides} sides. Clear a floor of about {inCards(width)} by {inCards(height)}{' '}
        card lengths: each square is one card long. A side lines up round its number, and items are
        scattered on the yellow part, but for any that are shown.
      </p>
      <div
        className={styles.rug}
        style={variables({ hex: `${hex}mm`, width, height, card: cardLength })}
      >
        <Plan scene={scene} layout={layout}>
          <path d={grid.join('')} className={styles.grid} />
        </Plan>
        <Markers {...{ scene, layout, rules }} />
        {[width, height].map((length, axis) =>
          cardsIn(length).map((card) => (
            <span
              key={card}
              className={axis === 0 ? styles.across : styles.down}
              style={variables({ cards: card })}
            >
              {card}
            </span>
          )),
        )}
      </div>
      <Key scene={scene} />
    </section>
  );
}
