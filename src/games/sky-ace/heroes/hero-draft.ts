import type { Hero } from '../rules/hero.ts';
import { DraftSlot } from '../../../web/storage/drafts.ts';
import type { Edits } from '../../../web/storage/edits.ts';

/** A copy has no id yet, and is known by the name that it starts with. */
export function heroDraftSlot({ id, name = '' }: Hero): DraftSlot<Edits<Hero>> {
  return new DraftSlot(id === undefined ? `new-hero ${name}` : `hero ${id}`);
}
