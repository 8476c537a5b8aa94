import type { ReactNode } from 'react';
import styles from './Coach.module.css';
import { Note, NoteButton } from './Note.tsx';

/** A lesson's hand on the table: its words replace the prompt, and only its move is allowed. */
export interface Guide {
  readonly say: string;
  readonly move: string | null;
  /** Counts from 0. */
  readonly step: number;
  readonly steps: number;
  readonly onSkip: () => void;
}

export function Coach({ say, step, steps, onSkip }: Guide): ReactNode {
  return (
    <Note label="Coach" buttons={<NoteButton onClick={onSkip}>Skip</NoteButton>}>
      <p role="status" className={styles.say}>
        <span className={styles.step}>
          Step {step + 1} of {steps}
        </span>{' '}
        {say}
      </p>
    </Note>
  );
}
