import type { ReactNode } from 'react';
import type { ChoiceWords } from '../../bots/review/words/moments.ts';
import styles from './Findings.module.css';
import { MoveLabel } from './MoveMarks.tsx';

/** Both moves of a costly choice in words, each with the label that it has on the table. */
export function ChoiceKey({ words }: { readonly words: ChoiceWords }): ReactNode {
  return (
    <>
      <dl className={styles.key}>
        <dt>
          <MoveLabel move="played" />
        </dt>
        <dd>{words.played}</dd>
        <dt>
          <MoveLabel move="better" />
        </dt>
        <dd>{words.better}</dd>
      </dl>
      {words.chartNote && <p className={styles.note}>{words.chartNote}</p>}
    </>
  );
}
