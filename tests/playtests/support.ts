import { allGames } from '../../src/games/catalogue.ts';
import { createMatch } from '../../src/index.ts';
import { readPlaytestFile } from '../../src/playtests/files.ts';
import { Ledger } from '../../src/playtests/ledger.ts';
import { setsOf } from '../../src/playtests/sets.ts';
import { openPlaytestSheets } from '../../src/playtests/sheet/open.ts';

export const HEADER = 'Date,Game,Rules,First,Winner,Minutes,Fun';

export function read(content: string | Uint8Array) {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const readers = {
    textOf: (some: Uint8Array) => new TextDecoder().decode(some),
    sheetsOf: () => openPlaytestSheets(bytes, ''),
  };
  return readPlaytestFile(bytes, readers, { games: allGames() });
}

export const readRows = (...rows: string[]) => read([HEADER, ...rows].join('\n'));

export async function setsIn(...files: (string | Uint8Array)[]) {
  const readings = await Promise.all(files.map(read));
  return setsOf(allGames(), new Ledger(readings.flatMap(({ playtests }) => playtests)).all());
}

export function finishedRecord(terms = {}) {
  const seats = [{ name: 'Ana' }, { name: 'Bo' }];
  const match = createMatch({ game: 'triad', seats, seed: 1, ...terms });
  while (match.toMove !== null) match.play(match.legalMoves()[0]);
  return match.record();
}
