// Import this first: Dexie looks for IndexedDB as it loads.
import 'fake-indexeddb/auto';
import { openRecord } from '../../../src/games/catalogue.ts';
import { GameSaver } from '../../../src/web/play/game-saver.ts';
import { backupText, readBackup } from '../../../src/web/storage/backup/file.ts';
import { restore } from '../../../src/web/storage/backup/restore.ts';
import { rows, type Row } from '../../../src/web/storage/database.ts';
import { savedGames } from '../../../src/web/storage/saved-games.ts';
import { collectionShelf } from '../../../src/web/storage/toys/shelves.ts';
import { findPhoto } from '../../../src/web/storage/toys/use-photo.ts';

/** One browser's storage. Only one is in the database at a time. */
export class Profile {
  #rows: Row[] = [];

  async use<T>(work: () => Promise<T>): Promise<T> {
    await rows.clear();
    await rows.bulkPut(this.#rows);
    const result = await work();
    this.#rows = await rows.toArray();
    return result;
  }

  async sendTo(other: Profile) {
    const text = await this.use(backupText);
    return other.use(() => restoreText(text));
  }
}

export const emptyStorage = () => rows.clear();

export const restoreText = async (text: string) => restore(await readBackup(new Blob([text])));

export const photoOf = (word: string) => `data:image/jpeg;base64,${btoa(word)}`;

/** Every toy in the toy box, with its collection's id and its photo. */
export async function toysHere() {
  const all = [...(await collectionShelf.all())].flatMap(([home, { toys }]) =>
    toys.map(async (toy) => ({ home, toy, image: await findPhoto(toy.id) })),
  );
  return Promise.all(all);
}

/** Plays a saved game's `choice`th legal move, or takes its last move back, as a table would. */
export async function playOn(id: string, choice: number | 'take back') {
  const saved = (await savedGames.get(id))!;
  const referee = openRecord(saved.record, 'luck');
  const legal = referee.legalMoves();
  if (choice === 'take back') referee.rewind(Math.max(0, referee.seq - 1));
  else if (legal.length > 0) referee.play(legal[choice % legal.length]);
  await new GameSaver(id, saved, () => {}).saveMoves(referee.record(), true);
  return (await savedGames.get(id))!;
}
