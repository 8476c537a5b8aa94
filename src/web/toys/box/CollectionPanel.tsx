import { Dices, Download, Keyboard, ListChecks, Pencil, Plus, Trash2, Upload } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { lacksStats } from '../../../collection/roll.ts';
import { hasRanks, type Toy } from '../../../collection/toy.ts';
import { count, listed } from '../../../engine/words.ts';
import { Button, IconButton } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Offer } from '../../parts/Offer.tsx';
import { Aside, Notice, Panel } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { toysOf, type Collection } from '../../storage/toys/shelves.ts';
import { findPhoto } from '../../storage/toys/use-photo.ts';
import { deleteToy, renameCollection, rollStats, type Undo } from '../changes.ts';
import { NEW_TOY } from '../editor/toy-draft.ts';
import { ToyEditor } from '../editor/ToyEditor.tsx';
import { UnsavedToy } from '../editor/UnsavedToy.tsx';
import { gamesUsing } from '../games-using.ts';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { useDropAndPaste, type Source } from '../import/use-drop-and-paste.ts';
import { byName } from '../lists/search.ts';
import { ToyFinder } from '../lists/ToyFinder.tsx';
import { DeleteDialog } from './DeleteDialog.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { NameForm } from './NameForm.tsx';
import { SkylandersDialog } from './SkylandersDialog.tsx';
import { StatsGrid } from './StatsGrid.tsx';
import styles from './ToyBox.module.css';

type Open =
  | { readonly dialog: 'skylanders' | 'export' | 'rename' | 'delete' }
  | { readonly dialog: 'toy'; readonly toy: Toy; readonly photo?: string }
  | { readonly dialog: 'stats'; readonly toys: readonly Toy[] }
  | { readonly dialog: 'import'; readonly source?: Source };

interface CollectionPanelProps {
  readonly collections: readonly Collection[];
  readonly collection: Collection;
  readonly onNews: (text: string, undo?: Undo) => void;
}

export function CollectionPanel(props: CollectionPanelProps): ReactNode {
  const { collection } = props;
  const [open, setOpen] = useState<Open>();
  const { problem, attempt } = useAttempts();
  const toys = useMemo(() => byName(collection.toys), [collection]);
  const statless = toys.filter(lacksStats);
  useDropAndPaste((source) => {
    if (!open || open.dialog === 'import') setOpen({ dialog: 'import', source });
  });

  const edit = (toy: Toy): void =>
    attempt(findPhoto(toy.id).then((photo) => setOpen({ dialog: 'toy', toy, photo })));
  const games = statless.every(hasRanks)
    ? gamesUsing('stat-cards')
    : gamesUsing('stat-cards', 'ranked-cards');
  const whoNeeds = `${listed(games)} ${games.length === 1 ? 'needs' : 'need'}`;

  return (
    <Panel>
      <div className={styles.heading}>
        <h2>{toysOf(collection)}</h2>
        <IconButton label="Rename" look="quiet" onClick={() => setOpen({ dialog: 'rename' })}>
          <Pencil />
        </IconButton>
        <IconButton
          label={`Delete ${toysOf(collection)}`}
          look="quiet"
          onClick={() => setOpen({ dialog: 'delete' })}
        >
          <Trash2 />
        </IconButton>
      </div>
      <Tools toys={toys} onOpen={setOpen} />
      {problem && <Notice>{problem}</Notice>}
      {!open && <UnsavedToy collection={collection} onEdit={edit} />}
      {statless.length > 0 && games.length > 0 && (
        <Offer text={`${whoNeeds} stats, which are missing for ${count(statless.length, 'toy')}.`}>
          <Button onClick={() => attempt(rollStats(collection.id, statless))}>
            <Dices /> Roll some
          </Button>
        </Offer>
      )}
      {toys.length === 0 ? (
        <div className={styles.empty}>
          <Icon name="open-chest" />
          <Aside>Empty so far. You can also drop a spreadsheet here, or paste its cells.</Aside>
        </div>
      ) : (
        <ToyFinder toys={toys} className={styles.toys} onPick={edit} />
      )}
      {open && <OpenDialog {...props} open={open} onOpen={setOpen} />}
    </Panel>
  );
}

interface ToolsProps {
  readonly toys: readonly Toy[];
  readonly onOpen: (open: Open) => void;
}

function Tools({ toys, onOpen }: ToolsProps): ReactNode {
  return (
    <div className={styles.tools}>
      <Button look="primary" onClick={() => onOpen({ dialog: 'toy', toy: NEW_TOY })}>
        <Plus /> Add a toy
      </Button>
      <Button onClick={() => onOpen({ dialog: 'skylanders' })}>
        <ListChecks /> Tick Skylanders
      </Button>
      <Button onClick={() => onOpen({ dialog: 'import' })}>
        <Upload /> Import
      </Button>
      {toys.some((toy) => toy.kind !== 'item') && (
        <Button onClick={() => onOpen({ dialog: 'stats', toys })}>
          <Keyboard /> Type stats
        </Button>
      )}
      {toys.length > 0 && (
        <Button onClick={() => onOpen({ dialog: 'export' })}>
          <Download /> Export
        </Button>
      )}
    </div>
  );
}

interface OpenDialogProps extends CollectionPanelProps {
  readonly open: Open;
  readonly onOpen: (open: Open | undefined) => void;
}

function OpenDialog({ collections, collection, open, onOpen, onNews }: OpenDialogProps): ReactNode {
  const onClose = (): void => onOpen(undefined);
  const finish = (news: string, undo?: Undo): void => {
    onClose();
    onNews(news, undo);
  };
  const typeStatsOf = (toys: readonly Toy[]): void => {
    finish(`${count(toys.length, 'toy')} added.`);
    if (toys.some(lacksStats)) onOpen({ dialog: 'stats', toys });
  };

  switch (open.dialog) {
    case 'toy':
      return (
        <ToyEditor
          {...{ collections, onClose }}
          collectionId={collection.id}
          start={open.toy}
          startPhoto={open.photo}
          onSaved={finish}
          onDelete={async () =>
            finish(`${open.toy.name} is deleted.`, await deleteToy(collection.id, open.toy))
          }
        />
      );
    case 'skylanders':
      return <SkylandersDialog {...{ collection, onClose }} onAdded={typeStatsOf} />;
    case 'stats':
      return <StatsGrid collectionId={collection.id} toys={open.toys} onClose={onClose} />;
    case 'import':
      return (
        <ImportDialog
          {...{ collection, onClose }}
          source={open.source}
          onSource={(source) => onOpen({ dialog: 'import', source })}
          onImported={finish}
        />
      );
    case 'export':
      return <ExportDialog {...{ collection, onClose }} />;
    case 'delete':
      return <DeleteDialog {...{ collection, onClose }} onDeleted={finish} />;
    case 'rename':
      return (
        <Dialog title="Rename" onClose={onClose}>
          <NameForm
            start={collection.name}
            action="Save"
            onName={(name) => renameCollection(collection.id, name).then(onClose)}
          />
        </Dialog>
      );
  }
}
