import { hasPowers, type ToyCard } from '../../collection/toy.ts';

/** Toys and heroes with powers are stored in format 2, since a reader of format 1 would drop them. */
export function formatFor(bearers: readonly Pick<ToyCard, 'powers'>[]): 1 | 2 {
  return bearers.some(hasPowers) ? 2 : 1;
}
