import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { checkBackupSize } from '../../collection/backup-file.ts';
import { count } from '../../engine/words.ts';
import { allGames } from '../../games/catalogue.ts';
import { readPlaytestFile } from '../../playtests/files.ts';
import type { Arrival } from '../../playtests/ledger.ts';
import { problemText, type Reading } from '../../playtests/reading.ts';
import type { NamedSet } from '../../playtests/sheet/rules-cell.ts';
import { titleOf } from '../house-rules/naming.ts';
import { readSavedRules } from '../house-rules/saved.ts';
import { admitPlaytests } from '../storage/playtests.ts';
import { savedGames } from '../storage/saved-games.ts';
import { Signal } from '../storage/signal.ts';
import { transact } from '../storage/transaction.ts';
import { playtestSheetsIn } from '../toys/import/reader.ts';
import { playedHere } from './people.ts';

export interface TakenIn {
  readonly text: string;
  readonly problems: readonly string[];
  /** A game with a problem was taken in all the same. */
  readonly hasDoubts: boolean;
}

/** What came of the latest results to arrive. */
export const takenIn = new Signal<TakenIn | undefined>(undefined);

export async function takeInFile(file: File): Promise<string> {
  takenIn.set(undefined);
  checkBackupSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const readers = { textOf: legacyHookDecode, sheetsOf: () => playtestSheetsIn(file) };
  return takeIn(
    await readPlaytestFile(bytes, readers, { games: allGames(), saved: await namedSets() }),
  );
}

/** Shelves the games that are not here yet, and gives the route that shows them. */
export async function takeIn({ playtests, problems }: Reading): Promise<string> {
  const arrivals = await transact(async (transaction) => {
    const played = playedHere(await savedGames.within(transaction).all());
    return admitPlaytests(transaction, playtests, played);
  });
  takenIn.set({
    text: newsOf(arrivals),
    problems: problems.map(problemText),
    hasDoubts: problems.some(({ counted }) => counted),
  });
  return '/playtests';
}

function newsOf(arrivals: readonly Arrival[]): string {
  const times = (kind: Arrival): number => arrivals.filter((arrival) => arrival === kind).length;
  const [added, corrected, known] = [times('new'), times('corrected'), times('known')];
  const sentences = [
    added > 0 ? `Took in ${count(added, 'new game')}.` : 'No new games.',
    corrected > 0 && `Brought ${count(corrected, 'game')} up to date.`,
    known > 0 && `${count(known, 'game was', 'games were')} here already.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** A set goes by its name for the version in use, and each version by its title. */
async function namedSets(): Promise<NamedSet[]> {
  const named: NamedSet[] = [];
  for (const game of allGames()) {
    for (const set of await readSavedRules(game)) {
      named.push({ game: game.id, name: set.name, rules: set.rules });
      for (const version of set.versions) {
        const name = titleOf({ name: set.name, set, version }) ?? set.name;
        named.push({ game: game.id, name, rules: version.rules });
      }
    }
  }
  return named;
}
