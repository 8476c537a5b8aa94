import type { Toy } from '../../../collection/toy.ts';
import { DraftSlot } from '../../storage/drafts.ts';
import type { Edits } from '../../storage/edits.ts';
import type { TypedStats } from './typed-stats.ts';

export const NEW_TOY: Toy = { id: '', name: '', kind: 'character' };

/** What has been changed in the toy editor. */
export interface ToyDraft {
  readonly edits: Edits<Toy>;
  readonly typed: TypedStats;
  /** Null once it is removed, and left out while it is untouched. */
  readonly photo?: string | null;
  /** The collection that a new toy is to join, if not the one that it was begun in. */
  readonly keepWith?: string;
}

export function toyDraftSlot(collectionId: string, toy: Toy): DraftSlot<ToyDraft> {
  return new DraftSlot(`toy ${collectionId} ${toy.id}`);
}
