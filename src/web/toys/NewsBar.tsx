import { Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../parts/Button.tsx';
import type { Undo } from './changes.ts';
import styles from './NewsBar.module.css';

/** How long news that cannot be undone stays. */
export const NEWS_MS = 6000;

export interface News {
  readonly text: string;
  readonly undo?: Undo;
}

interface NewsBarProps {
  readonly news: News | undefined;
  readonly onUndo: (undo: Undo) => void;
  readonly onDismiss: () => void;
}

/** Says what has just been done. It is always in the page, so that screen readers hear of changes. */
export function NewsBar({ news, onUndo, onDismiss }: NewsBarProps): ReactNode {
  const undo = news?.undo;
  return (
    <div className={news ? styles.news : 'unseen'}>
      <p role="status" aria-live="polite">
        {news?.text}
      </p>
      {undo && (
        <Button onClick={() => onUndo(undo)}>
          <Undo2 /> Undo
        </Button>
      )}
      {news && (
        <IconButton label="Dismiss" look="quiet" onClick={onDismiss}>
          <X />
        </IconButton>
      )}
    </div>
  );
}
