import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../engine/words.ts';
import { Button } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Notice, Row } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { toysOf, type Collection } from '../../storage/toys/shelves.ts';
import { deleteCollection, type Undo } from '../changes.ts';

interface DeleteDialogProps {
  readonly collection: Collection;
  readonly onDeleted: (news: string, undo: Undo) => void;
  readonly onClose: () => void;
}

/** Undo lasts only while the toy box is open, and a whole collection is too much for a stray tap. */
export function DeleteDialog({ collection, onDeleted, onClose }: DeleteDialogProps): ReactNode {
  const { busy, problem, attempt } = useAttempts();
  const remove = async (): Promise<void> =>
    onDeleted(`${toysOf(collection)} are deleted.`, await deleteCollection(collection.id));

  return (
    <Dialog title={`Delete ${toysOf(collection)}?`} onClose={onClose}>
      <p>That is {count(collection.toys.length, 'toy')}, and any photos. Saved games still open.</p>
      {problem && <Notice>{problem}</Notice>}
      <Row>
        <Button onClick={onClose}>Keep them</Button>
        <Button look="danger" disabled={busy} onClick={() => attempt(remove())}>
          <Trash2 /> Delete
        </Button>
      </Row>
    </Dialog>
  );
}
