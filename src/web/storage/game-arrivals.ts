import { isSameData } from '../../collection/fingerprint.ts';
import { freeId } from './ids.ts';
import type { Standing } from './lineage.ts';
import { joined, standingOf, type GameCopy } from './same-game.ts';
import { savedGames, type SavedGame } from './saved-games.ts';
import { transact, type Transaction } from './transaction.ts';

export interface GameArrival {
  /** Where the game is on the shelf. */
  readonly id: string;
  /** How it stood to the copy here. Undefined if there was none. */
  readonly standing: Standing | undefined;
}

/** Puts a game on the shelf, unless it is there already. */
export function admitGame(arrival: GameCopy): Promise<GameArrival> {
  return transact(async (transaction) => (await gameAdmitter(transaction))(arrival));
}

/** A game that continues one here replaces it. After a clash, both stay. */
export async function gameAdmitter(
  transaction: Transaction,
): Promise<(arrival: GameCopy) => Promise<GameArrival>> {
  const shelf = savedGames.within(transaction);
  const games = await shelf.all();
  const keep = (id: string, saved: SavedGame): void => {
    if (!isSameData(games.get(id), saved)) shelf.put(id, saved);
    games.set(id, saved);
  };

  return async (arrival) => {
    const copies = [...games].flatMap(([id, saved]) => {
      const standing = standingOf(arrival, { id, saved });
      return standing ? [{ id, saved, standing }] : [];
    });
    const standing = (wanted: Standing): typeof copies =>
      copies.filter((copy) => copy.standing === wanted);

    const [holder] = [...standing('level'), ...standing('behind')];
    if (holder) {
      keep(holder.id, joined(holder.saved, arrival.saved));
      return holder;
    }

    const [overtaken, ...doubles] = standing('ahead');
    if (overtaken) {
      const earlier = [overtaken, ...doubles].map(({ saved }) => saved);
      keep(overtaken.id, earlier.reduce(joined, arrival.saved));
      for (const { id } of doubles) {
        shelf.remove(id);
        games.delete(id);
      }
      return overtaken;
    }

    const id = await freeId(shelf, arrival.id);
    keep(id, arrival.saved);
    return { id, standing: copies[0]?.standing };
  };
}
