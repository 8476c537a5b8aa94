import { SEARCHED_ROWS } from '../../collection/import/header.ts';
import type { Row, Sheet } from '../../collection/import/sheet.ts';
import { vocabulary } from '../../collection/names.ts';

/** The columns of a spreadsheet of playtests, and of the printed score sheet. */
export const HEADINGS = ['Date', 'Game', 'Rules', 'First', 'Winner', 'Minutes', 'Fun'] as const;

export type Heading = (typeof HEADINGS)[number] | 'Players' | 'Note';

const headingIn = vocabulary<Heading>({
  Date: 'date day when played played-on date-played datum fecha',
  Game: 'game game-name game-id game-played which-game spiel jeu juego',
  Rules: 'rules rule house-rules preset rules-used rule-set variant regeln règles reglas',
  First: `first 1st first-player first-mover first-turn went-first who-went-first goes-first
    starter started who-started starting-player`,
  Winner: 'winner winners won who-won won-by victor sieger gewinner gagnant ganador',
  Minutes: 'minutes mins min length duration time-taken play-time how-long minuten dauer minutos',
  Fun: 'fun was-it-fun fun-rating fun-score rating enjoyed spaß',
  Players: 'players who-played number-of-players no-of-players spieler joueurs jugadores',
  Note: 'note notes comment comments remarks',
});

/** Taken only where no column is surely the one: "Time" may be the time of day. */
const looseHeadingIn = vocabulary<Heading>({
  Minutes: 'time',
  Winner: 'result',
  Date: 'timestamp',
});

export interface Table {
  readonly places: ReadonlyMap<Heading, number>;
  readonly header: Row;
  readonly rows: readonly Row[];
}

/** The row that has the most of our headings, and the rows below it. */
export function tableOf({ headings, rows }: Sheet): Table {
  const candidates = headings ? [{ number: 0, cells: headings }] : rows.slice(0, SEARCHED_ROWS);
  let best = { places: new Map<Heading, number>(), header: { number: 0, cells: [] } as Row };
  for (const header of candidates) {
    const places = placesIn(header.cells);
    if (places.size > best.places.size) best = { places, header };
  }
  return { ...best, rows: rows.filter(({ number }) => number > best.header.number) };
}

/** Of two columns with one meaning, the one with our own heading wins, and then the first. */
export function placesIn(cells: readonly string[]): Map<Heading, number> {
  const places = new Map<Heading, number>();
  const exactly = (cell: string): Heading | undefined =>
    HEADINGS.find((heading) => heading.toLowerCase() === cell.toLowerCase());
  const loosely = (cell: string): Heading | undefined => looseHeadingIn(withoutUnit(cell));
  for (const read of [exactly, (cell: string) => headingIn(withoutUnit(cell)), loosely]) {
    cells.forEach((cell, place) => {
      const heading = read(cell);
      if (heading && !places.has(heading)) places.set(heading, place);
    });
  }
  return places;
}

/** "Fun (1-5)", "Fun /10" and "Fun out of 5" are all "Fun". "Game #" is not "Game". */
function withoutUnit(cell: string): string {
  const heading = cell.slice(0, 100).replace('#', 'number');
  return heading.replace(/(?<=\p{L})[\s?]*(?:[([/\d]|out of|in minutes).*/isu, '');
}
