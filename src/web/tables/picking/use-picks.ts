import { useEffect, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { DraftSlot } from '../../storage/drafts.ts';

/** A suggestion overlooks this share of the spare cards, so that a rival cannot foresee it. */
const OVERLOOKED = 0.25;

/** A secret choice of cards, all by id. */
export interface Picking {
  readonly pool: readonly string[];
  readonly size: number;
  /** Those that have been played as moves, and cannot be put back. */
  readonly settled: readonly string[];
  /** Tops `kept` up to the size with the best of `spare`. */
  readonly complete: (kept: readonly string[], spare: readonly string[]) => readonly string[];
}

export interface Picks {
  /** The settled cards first. */
  readonly cards: readonly string[];
  readonly full: boolean;
  readonly set: (cards: readonly string[]) => void;
  /** Fills the gaps, or starts afresh if there are none. */
  readonly suggest: () => void;
}

function suggestion({ pool, size, complete }: Picking, kept: readonly string[]): readonly string[] {
  const spare = createRandom(undefined, 'suggestion').shuffle(
    pool.filter((id) => !kept.includes(id)),
  );
  return complete(kept, spare.slice(Math.floor((pool.length - size) * OVERLOOKED)));
}

/** Begins as a suggestion. It belongs to one seat, so key its component by the seat. */
export function usePicks(picking: Picking, seat: Seat | null): Picks {
  const { pool, size, settled } = picking;
  // The page's address names the game.
  const [slot] = useState(new DraftSlot<readonly string[]>(`picked ${location.hash} ${seat}`));
  const [wanted, set] = useState(
    () => slot.get()?.filter((id) => pool.includes(id)) ?? suggestion(picking, settled),
  );
  useEffect(() => slot.keep(wanted), [slot, wanted]);
  const cards = [...new Set([...settled, ...wanted])].slice(0, size);
  const full = cards.length === size;
  return { cards, full, set, suggest: () => set(suggestion(picking, full ? settled : cards)) };
}
