import { FileJson, Sheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { collectionText } from '../../../collection/collection-file.ts';
import { collectionCsv } from '../../../collection/csv.ts';
import { idMaker } from '../../../collection/names.ts';
import { hasPowers } from '../../../collection/toy.ts';
import { Button } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { download } from '../../parts/download.ts';
import { Field } from '../../parts/fields.tsx';
import { Aside } from '../../parts/Page.tsx';
import { toysOf, type Collection } from '../../storage/toys/shelves.ts';

interface ExportDialogProps {
  readonly collection: Collection;
  readonly onClose: () => void;
}

export function ExportDialog({ collection, onClose }: ExportDialogProps): ReactNode {
  const fileName = idMaker([])(toysOf(collection));
  const { toys } = collection;
  return (
    <Dialog title={`Export ${toysOf(collection)}`} onClose={onClose}>
      <Field label="A spreadsheet" help="Change it, then import it again to update the toys.">
        <Button onClick={() => download(`${fileName}.csv`, collectionCsv(toys), 'text/csv')}>
          <Sheet /> CSV
        </Button>
      </Field>
      <Field label="A collection file" help="For the homebrawl command and other programs.">
        <Button onClick={() => download(`${fileName}.json`, collectionText(toys))}>
          <FileJson /> JSON
        </Button>
      </Field>
      <Aside>
        Neither holds photos{toys.some(hasPowers) && ', and a spreadsheet holds no powers'}. A
        backup does.
      </Aside>
    </Dialog>
  );
}
