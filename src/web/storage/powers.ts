import type { Invention } from '../../engine/invention.ts';

/** A toy or a hero. */
interface MayHavePowers {
  readonly powers?: readonly Invention[];
}

export function hasPowers({ powers = [] }: MayHavePowers): boolean {
  return powers.length > 0;
}

/** Toys and heroes with powers are stored in format 2, since a reader of format 1 would drop them. */
export function formatFor(bearers: readonly MayHavePowers[]): 1 | 2 {
  return bearers.some(hasPowers) ? 2 : 1;
}
