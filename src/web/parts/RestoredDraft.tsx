import { Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import styles from './RestoredDraft.module.css';

interface RestoredDraftProps {
  readonly onStartAgain: () => void;
}

/** Says why a form is already filled in. */
export function RestoredDraft({ onStartAgain }: RestoredDraftProps): ReactNode {
  return (
    <div className={styles.restored}>
      <p tabIndex={-1} ref={takeFocus}>
        This is as you left it.
      </p>
      <Button look="quiet" onClick={onStartAgain}>
        <Eraser /> Clear my changes
      </Button>
    </div>
  );
}

/** Or a dialog would open on the button, where one stray key clears everything. */
function takeFocus(words: HTMLElement | null): void {
  if (words?.closest('[role="dialog"]')) words.focus({ preventScroll: true });
}
