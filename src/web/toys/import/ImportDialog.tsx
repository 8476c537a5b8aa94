import { FolderOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { FileButton } from '../../parts/FileButton.tsx';
import { Aside } from '../../parts/Page.tsx';
import { toysOf, type Collection } from '../../storage/toys/shelves.ts';
import type { Undo } from '../changes.ts';
import styles from './ImportDialog.module.css';
import { SourceReview } from './SourceReview.tsx';
import type { Source } from './use-drop-and-paste.ts';

const FILE_TYPES = '.csv,.tsv,.txt,.xlsx,.json,.jsonl,.yaml,.yml';

interface ImportDialogProps {
  readonly collection: Collection;
  readonly source: Source | undefined;
  readonly onSource: (source: Source | undefined) => void;
  readonly onImported: (news: string, undo?: Undo) => void;
  readonly onClose: () => void;
}

export function ImportDialog(props: ImportDialogProps): ReactNode {
  const { collection, source, onSource, onImported, onClose } = props;
  const [text, setText] = useState('');
  return (
    <Dialog title={`Import into ${toysOf(collection)}`} wide onClose={onClose}>
      {source === undefined ? (
        <>
          <div className={styles.drop}>
            <FileButton look="primary" accept={FILE_TYPES} onFile={onSource}>
              <FolderOpen /> Pick a file
            </FileButton>
            <Aside>Or drop it here: CSV, TSV, Excel, JSON or YAML.</Aside>
          </div>
          <label className={styles.paste}>
            Or paste cells from a spreadsheet, or a list of names
            <textarea rows={4} value={text} onChange={({ target }) => setText(target.value)} />
          </label>
          {text.trim() !== '' && <Button onClick={() => onSource(text)}>Read these</Button>}
        </>
      ) : (
        <SourceReview
          key={keyOf(source)}
          {...{ collection, source, onImported }}
          onBack={() => onSource(undefined)}
        />
      )}
    </Dialog>
  );
}

function keyOf(source: Source): string {
  return typeof source === 'string'
    ? source
    : [source.name, source.size, source.lastModified].join();
}
