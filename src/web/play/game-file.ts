import { HomebrawlError } from '../../engine/errors.ts';
import { isObject } from '../../engine/input.ts';
import {
  checkRecordSize,
  parseRecordText,
  recordText,
  type GameRecord,
} from '../../engine/record.ts';
import { openRecord } from '../../games/catalogue.ts';
import { download } from '../parts/download.ts';
import { StorageProblem } from '../storage/database.ts';
import { textOf } from '../storage/file-text.ts';
import { admitGame } from '../storage/game-arrivals.ts';
import { newId } from '../storage/ids.ts';
import type { Standing } from '../storage/lineage.ts';
import type { GameCopy } from '../storage/same-game.ts';
import { readSavedGame, savedGames, type SavedGame } from '../storage/saved-games.ts';
import { tableNews } from '../storage/table-news.ts';

// A game's file is its record, which the command and the library open, with one more field that
// they pass over. `app` holds the rest of the saved game.

const NEWS: Readonly<Partial<Record<Standing, string>>> = {
  behind: 'This game has been played on since that file was saved, so here it is as it stands.',
  clash: 'That file and the game saved here went different ways. Both are kept in Your games.',
};

export function gameFileText(id: string | undefined, { record, ...rest }: SavedGame): string {
  const file = { ...openRecord(record).record(), app: { ...rest, id } };
  return recordText(file);
}

export function downloadGame(id: string | undefined, saved: SavedGame): void {
  download(fileNameOf(saved.record), gameFileText(id, saved));
}

export function downloadRecord(record: GameRecord): void {
  download(fileNameOf(record), recordText(record));
}

function fileNameOf({ game }: { readonly game: string }): string {
  return `${game}-${new Date().toISOString().slice(0, 10)}.json`;
}

/** Gives the route of the game in a file, which joins the saved games unless it is among them. */
export async function openGameFile(file: Blob): Promise<string> {
  checkRecordSize(file.size);
  const arrival = readGameFile(parseRecordText(await textOf(file)));
  try {
    const { id, standing } = await admitGame(arrival);
    const text = standing && NEWS[standing];
    tableNews.set(text ? { gameId: id, text } : null);
    return `/play/${id}`;
  } catch (error) {
    if (!(error instanceof StorageProblem)) throw error;
    const id = newId();
    await savedGames.put(id, arrival.saved);
    return `/play/${id}`;
  }
}

function readGameFile(data: unknown): GameCopy {
  const record = openRecord(data).record();
  const bare: GameCopy = { saved: { format: 1, playedAt: Date.now(), record } };
  if (!isObject(data) || !isObject(data.app)) return bare;

  const { id, ...rest } = data.app;
  try {
    return {
      id: typeof id === 'string' ? id : undefined,
      saved: readSavedGame({ ...rest, record }),
    };
  } catch (error) {
    // The game itself is sound, and worth more than its date.
    if (error instanceof HomebrawlError) return bare;
    throw error;
  }
}
