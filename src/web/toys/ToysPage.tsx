import { Tabs } from 'radix-ui';
import type { ComponentType, ReactNode } from 'react';
import { Notice, Page } from '../parts/Page.tsx';
import { notSaving } from '../storage/shelf.ts';
import { useSignal } from '../storage/signal.ts';
import { BackupPanel } from './backup/BackupPanel.tsx';
import { ToyBox } from './box/ToyBox.tsx';
import styles from './ToysPage.module.css';

const [HeroesPanel] = Object.values(
  import.meta.glob<ComponentType>('../../games/*/heroes/HeroesPanel.tsx', {
    eager: true,
    import: 'HeroesPanel',
  }),
);

const SECTIONS = Object.entries<ComponentType>({
  Toys: ToyBox,
  ...(HeroesPanel && { Heroes: HeroesPanel }),
  Backup: BackupPanel,
});

export default function ToysPage({ section = 'Toys' }: { readonly section?: string }): ReactNode {
  const unsaved = useSignal(notSaving);
  return (
    <Page title="Toy box" wide>
      {unsaved && (
        <Notice>
          This browser’s storage is full or blocked, so your changes last only until this page
          closes. Save a backup to keep them.
        </Notice>
      )}
      <Tabs.Root defaultValue={section} className={styles.sections}>
        <Tabs.List aria-label="Toy box" className={styles.tabs}>
          {SECTIONS.map(([name]) => (
            <Tabs.Trigger key={name} value={name}>
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {SECTIONS.map(([name, Section]) => (
          <Tabs.Content key={name} value={name} tabIndex={-1} className={styles.section}>
            <Section />
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Page>
  );
}
