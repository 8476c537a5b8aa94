import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Toy } from '../../../collection/toy.ts';
import { Button } from '../../parts/Button.tsx';
import { Offer } from '../../parts/Offer.tsx';
import { useDraftKeys } from '../../storage/drafts.ts';
import type { Collection } from '../../storage/toys/shelves.ts';
import { NEW_TOY, toyDraftSlot } from './toy-draft.ts';

interface UnsavedToyProps {
  readonly collection: Collection;
  readonly onEdit: (toy: Toy) => void;
}

/** Leads back to an editor that was left with changes in it. */
export function UnsavedToy({ collection, onEdit }: UnsavedToyProps): ReactNode {
  const keys = useDraftKeys();
  const toy = [NEW_TOY, ...collection.toys].find((each) =>
    keys.has(toyDraftSlot(collection.id, each).key),
  );
  if (!toy) return null;

  const text =
    toy === NEW_TOY
      ? 'Your new toy is not saved yet.'
      : `Your changes to ${toy.name} are not saved yet.`;
  return (
    <Offer text={text}>
      <Button onClick={() => onEdit(toy)}>
        <Pencil /> Carry on
      </Button>
    </Offer>
  );
}
