import { must } from '../../engine/errors.ts';
import { Ledger, type Arrival } from '../../playtests/ledger.ts';
import { readPlaytest, type Playtest } from '../../playtests/playtest.ts';
import { isSameData } from '../../collection/fingerprint.ts';
import { Shelf } from './shelf.ts';
import type { Transaction } from './transaction.ts';

/** Games that were played away from this screen, each under its own `id`. */
export const playtestShelf = new Shelf('playtests', readPlaytest);

/** Adds a game, or corrects the one with its id. Gives what is then stored. */
export function keepPlaytest(playtest: Playtest): Promise<Playtest> {
  return playtestShelf.update(playtest.id, (stored) => {
    if (!stored) return playtest;
    if (isSameData(stored, { ...playtest, edits: stored.edits })) return stored;
    return { ...playtest, edits: (stored.edits ?? 0) + 1 };
  });
}

/** Shelves those that are not here yet. `played` are the games that were played on this screen. */
export async function admitPlaytests(
  transaction: Transaction,
  arrivals: Iterable<Playtest>,
  played: Iterable<Playtest> = [],
): Promise<Arrival[]> {
  const shelf = playtestShelf.within(transaction);
  const own = new Ledger(played);
  const ledger = new Ledger((await shelf.all()).values());
  // One that cannot be read, as from a newer release, is left alone.
  const held = await transaction.all(playtestShelf.name);

  return Array.from(arrivals, (arrival) => {
    if (!ledger.find(arrival) && (own.find(arrival) || held.has(arrival.id))) return 'known';
    const outcome = ledger.add(arrival);
    const kept = must(ledger.find(arrival));
    if (outcome !== 'known') shelf.put(kept.id, kept);
    return outcome;
  });
}
