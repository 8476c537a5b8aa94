import { Save, UserPlus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { listed } from '../../../engine/words.ts';
import { Button } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Chips } from '../../parts/fields.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Offer } from '../../parts/Offer.tsx';
import { Notice, Panel, Row } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { useSettings } from '../../storage/settings.ts';
import { useCollections } from '../../storage/toys/shelves.ts';
import { downloadBackup } from '../backup/BackupPanel.tsx';
import { startCollection, type Undo } from '../changes.ts';
import { gamesUsing } from '../games-using.ts';
import { NEWS_MS, NewsBar, type News } from '../NewsBar.tsx';
import { CollectionPanel } from './CollectionPanel.tsx';
import { NameForm } from './NameForm.tsx';
import styles from './ToyBox.module.css';

/** Everybody's collections, one at a time. */
export function ToyBox(): ReactNode {
  const collections = useCollections();
  const { backupDue } = useSettings();
  const [chosen, setChosen] = useState(useParams().collectionId);
  const [adding, setAdding] = useState(false);
  const [news, setNews] = useState<readonly News[]>([]);
  const { problem, attempt } = useAttempts();

  const latest = news.at(-1);
  useEffect(() => {
    if (!latest || latest.undo) return undefined;
    const timer = setTimeout(() => setNews((all) => all.filter(({ undo }) => undo)), NEWS_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  if (!collections) return null;

  const collection = collections.find(({ id }) => id === chosen) ?? collections[0];
  const start = async (name: string): Promise<void> => {
    setChosen(await startCollection(name));
    setAdding(false);
  };
  const tell = (text: string, undo?: Undo): void =>
    setNews((all) => [...all.filter((older) => older.undo), { text, undo }]);
  const undoLatest = (undo: Undo): void => {
    setNews(news.slice(0, -1));
    attempt(undo());
  };

  return (
    <>
      {problem && <Notice>{problem}</Notice>}
      {backupDue && collections.some(({ toys }) => toys.length > 0) && (
        <Offer text="Your toys are kept only in this browser.">
          <Button onClick={() => attempt(downloadBackup())}>
            <Save /> Back up
          </Button>
        </Offer>
      )}
      {collection ? (
        <>
          <Row>
            <Chips
              label="Whose toys"
              choices={collections.map(({ id, name }) => ({ value: id, label: name }))}
              value={collection.id}
              onChange={setChosen}
            />
            <Button onClick={() => setAdding(true)}>
              <UserPlus /> Add a person
            </Button>
          </Row>
          <CollectionPanel key={collection.id} {...{ collections, collection }} onNews={tell} />
        </>
      ) : (
        <Panel className={styles.welcome}>
          <Icon name="dinosaur-rex" />
          <h2>Bring your own toys to the fight</h2>
          <p>
            Skylanders, ponies or army men can all play{' '}
            {listed(gamesUsing('stat-cards', 'ranked-cards', 'figures'))}. Everybody in the family
            gets a collection of their own.
          </p>
          <NameForm action="Start" onName={start} />
        </Panel>
      )}
      {adding && (
        <Dialog title="A new collection" onClose={() => setAdding(false)}>
          <NameForm action="Start" onName={start} />
        </Dialog>
      )}
      <NewsBar news={latest} onUndo={undoLatest} onDismiss={() => setNews([])} />
    </>
  );
}
