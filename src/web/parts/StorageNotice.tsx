import { RefreshCw } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { useRoute } from 'wouter';
import { unreadable } from '../storage/database.ts';
import { Signal, useSignal } from '../storage/signal.ts';
import { tableNews } from '../storage/table-news.ts';
import { notSaving } from '../storage/unsaved.ts';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import { Notice } from './Page.tsx';
import styles from './StorageNotice.module.css';

/** A table fills the screen, so it says this in its own place and words. */
const atTable = new Signal(false);

/** Above every page, while storage cannot be read. */
export function StorageNotice(): ReactNode {
  const problem = useSignal(unreadable);
  const unsaved = useSignal(notSaving);
  if (useSignal(atTable) || !problem) return null;

  return (
    <Notice className={styles.notice}>
      <p>
        <strong>This browser’s storage cannot be read.</strong>{' '}
        {problem.blocked
          ? 'Its settings block it, so what you do here lasts only until this page closes.'
          : 'That does not mean that your things are gone. A reload usually brings them back.'}
        {unsaved && ' Reloading loses the changes that could not be saved.'}
      </p>
      <ReloadButton />
    </Notice>
  );
}

/** Stands in for `StorageNotice` at a table. */
export function NotSavedNotice({ className }: { readonly className?: string }): ReactNode {
  useLayoutEffect(() => {
    atTable.set(true);
    return () => atTable.set(false);
  }, []);
  return <SavingNews className={className} />;
}

/** What there is to say of a game's saving. */
export function SavingNews({ className }: { readonly className?: string }): ReactNode {
  const problem = useSignal(unreadable);
  const unsaved = useSignal(notSaving);
  const news = useSignal(tableNews);
  const [, route] = useRoute('/play/:id');

  if (news && news.gameId === route?.id) {
    return (
      <Notice className={classes(className, styles.news)}>
        <p>{news.text}</p>
        <Button onClick={() => tableNews.set(null)}>OK</Button>
      </Notice>
    );
  }
  if (!unsaved) return null;

  return (
    <Notice className={className}>
      {problem && !problem.blocked
        ? 'This game is not being saved: the browser’s storage cannot be read. Save it as a file, then reload the page.'
        : 'This game is not being saved: the browser’s storage is full or blocked. The menu can save it as a file.'}
    </Notice>
  );
}

function ReloadButton(): ReactNode {
  return (
    <Button look="primary" onClick={() => location.reload()}>
      <RefreshCw /> Reload
    </Button>
  );
}
