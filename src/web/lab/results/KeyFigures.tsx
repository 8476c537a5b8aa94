import type { ReactNode } from 'react';
import { roundText } from '../../../lab/wording.ts';
import type { KeptFigure } from '../../storage/runs/results.ts';
import styles from './RuleSets.module.css';

/** The three that a table asks about first. */
export function KeyFigures({ figures }: { readonly figures: readonly KeptFigure[] }): ReactNode {
  const valueOf = (wanted: string): number => figures.find(({ id }) => id === wanted)?.value ?? 0;
  const texts = {
    'Turns a game': roundText(valueOf('turns'), 'mean'),
    'First mover scores': roundText(valueOf('firstMover'), 'score'),
    'No winner': roundText(valueOf('draws') + valueOf('limited'), 'share'),
  };
  return (
    <dl className={styles.figures}>
      {Object.entries(texts).map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
