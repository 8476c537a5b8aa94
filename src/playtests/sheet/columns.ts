import { SEARCHED_ROWS } from '../../collection/import/header.ts';
import type { Row, Sheet } from '../../collection/import/sheet.ts';
import { folded, vocabulary } from '../../collection/names.ts';
import { isSlipFor } from './slips.ts';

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
  Minutes: 'time hours',
  Winner: 'result',
  Date: 'timestamp',
});

/** The last resort, for a question such as "Who won the game?". */
const KEY_WORDS: readonly (readonly [Heading, RegExp])[] = [
  ['Fun', /\b(?:fun|enjoy)/i],
  ['Rules', /\brules?\b/i],
  ['First', /\bwho\b.*\b(?:first|start|beg[ai]n)/i],
  ['Winner', /\bwho\b.*\bw[io]n/i],
  ['Minutes', /\b(?:minutes|how long)\b/i],
  ['Game', /^(?:which|what) game\b/i],
];
/** Game, Date and Fun are too short: "Name" is no slip for "Game". */
const SHORTEST_MISSPELT = 5;
const LONGEST_HEADING = 100;

function guessedHeading(cell: string): Heading | undefined {
  if (cell.length > LONGEST_HEADING) return undefined;
  const meant = HEADINGS.find(
    (heading) => heading.length >= SHORTEST_MISSPELT && isSlipFor(folded(cell), folded(heading)),
  );
  return meant ?? KEY_WORDS.find(([, words]) => words.test(cell))?.[0];
}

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
  const below = rows.filter(({ number }) => number > best.header.number);
  return { ...best, rows: headings ? below : below.map((row) => rejoined(row, best.places)) };
}

/** What follows a comma typed without quote marks: "March 14, 2026" and "same=on, plus=on". */
const RUNS_ON: Partial<Record<Heading, RegExp>> = { Date: /^20\d\d$/, Rules: /^\w[\w ]*=/ };

function rejoined(row: Row, places: Table['places']): Row {
  const cells = [...row.cells];
  for (const [heading, place] of [...places].sort(([, one], [, other]) => one - other)) {
    let end = place + 1;
    while (cells[place] && RUNS_ON[heading]?.test(cells[end] ?? '')) end++;
    if (end > place + 1) cells.splice(place, end - place, cells.slice(place, end).join(', '));
  }
  return { ...row, cells };
}

/** Of two columns with one meaning, the one with our own heading wins, and then the first. */
export function placesIn(cells: readonly string[]): Map<Heading, number> {
  const places = new Map<Heading, number>();
  const exactly = (cell: string): Heading | undefined =>
    HEADINGS.find((heading) => heading.toLowerCase() === cell.toLowerCase());
  const loosely = (cell: string): Heading | undefined => looseHeadingIn(withoutUnit(cell));
  const surely = (cell: string): Heading | undefined => headingIn(withoutUnit(cell));
  for (const read of [exactly, surely, loosely, guessedHeading]) {
    cells.forEach((cell, place) => {
      const heading = [...places.values()].includes(place) ? undefined : read(cell);
      if (heading && !places.has(heading)) places.set(heading, place);
    });
  }
  return places;
}

/** "Fun (1-5)", "Fun /10" and "Fun out of 5" are all "Fun". "Game #" is not "Game". */
function withoutUnit(cell: string): string {
  const heading = cell.slice(0, LONGEST_HEADING).replace('#', 'number');
  return heading.replace(/(?<=\p{L})[\s?]*(?:[([/\d]|out of|in minutes).*/isu, '');
}
