import type { ReactNode } from 'react';
import { UNREADABLE } from '../storage/database.ts';
import { Icon } from './Icon.tsx';
import styles from './Loading.module.css';
import { Notice, Page } from './Page.tsx';

/** Stands in for a page that is on its way, or says why it will not come. */
export function Loading({ problem }: { readonly problem?: string }): ReactNode {
  if (problem !== undefined) {
    return (
      <Page title="That did not open">
        {/* That one is said above every page. */}
        {problem !== UNREADABLE && <Notice>{problem}</Notice>}
      </Page>
    );
  }
  return (
    <output className={styles.loading} aria-label="Loading">
      <Icon name="rolling-dices" />
    </output>
  );
}
