import { fingerprint } from '../../collection/fingerprint.ts';
import { SUM } from '../../collection/import/asides.ts';
import { turned, type Row, type Sheet } from '../../collection/import/sheet.ts';
import { isBlank } from '../../collection/import/values.ts';
import { folded, nameKey } from '../../collection/names.ts';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { listed, quote } from '../../engine/words.ts';
import { keptRules, LONGEST_NAME, LONGEST_NOTE, type Playtest } from '../playtest.ts';
import { checkGameCount, gameCalled, Reading, type Known } from '../reading.ts';
import { HEADINGS, placesIn, tableOf, type Heading, type Table } from './columns.ts';
import { dateIn, dateSettler } from './dates.ts';
import { funReader, markIn } from './fun.ts';
import { minutesIn } from './minutes.ts';
import { People } from './names.ts';
import { outcomeIn } from './players.ts';
import { optionCalled, pairIn, rulesIn } from './rules-cell.ts';

const NEEDED: readonly Heading[] = ['Game', 'Winner'];
const DITTO = /^(?:["”〃]|''|ditto|same(?: as above)?)$/i;
const MOST_SIDE_HEADINGS = 40;

/** Reads every sheet that has the columns. A hidden one is read only if no other has. */
export function readSheets(opened: readonly Sheet[], known: Known): Reading {
  const tables = opened.map((sheet) => ({ sheet, table: uprightTable(sheet) }));
  const usable = tables.filter(({ table }) => lacking(table).length === 0);
  if (usable.length === 0) refuse('bad-file', whyNoTable(tables.map(({ table }) => table)));

  const visible = usable.filter(({ sheet }) => !sheet.hidden);
  const chosen = visible.length > 0 ? visible : usable;
  checkGameCount(chosen.reduce((sum, { table }) => sum + table.rows.length, 0));
  const reading = new Reading();
  const idFor = idMaker();
  for (const { sheet, table } of chosen) {
    const readRow = rowReader(table, known, idFor);
    for (const row of table.rows) {
      if (isHeader(row, table)) continue;
      const place = { ...(opened.length > 1 && { sheet: sheet.name }), row: row.number };
      reading.take(place, (remark) => readRow(row, remark));
    }
  }
  for (const { sheet, table } of tables) {
    if (table.places.size <= NEEDED.length || lacking(table).length === 0) continue;
    reading.take({ sheet: sheet.name }, () => refuse('bad-file', whyNoTable([table])));
  }
  return reading;
}

function uprightTable(sheet: Sheet): Table {
  const table = tableOf(sheet);
  if (sheet.headings || sheet.rows.length > MOST_SIDE_HEADINGS) return table;
  const side = placesIn(sheet.rows.map(({ cells }) => cells[0] ?? ''));
  return side.size > table.places.size ? tableOf({ rows: turned(sheet.rows) }) : table;
}

/** The headings come again on each page of a long list. */
function isHeader({ cells }: Row, { places }: Table): boolean {
  return (
    placesIn(NEEDED.map((heading) => cells[places.get(heading) ?? -1] ?? '')).size === NEEDED.length
  );
}

function isSum({ cells }: Row): boolean {
  return SUM.test(cells.find(Boolean) ?? '');
}

function lacking({ places }: Table): Heading[] {
  return NEEDED.filter((heading) => !places.has(heading));
}

function whyNoTable(tables: readonly Table[]): string {
  const [best] = tables.toSorted((one, other) => other.places.size - one.places.size);
  if (!best || (best.places.size === 0 && best.rows.length === 0)) return 'It is empty.';
  const missing = listed(lacking(best), 'or');
  return `It has no column headed ${missing}. A sheet of playtests has ${listed(HEADINGS)}.`;
}

/** A row has no id, so it is known by what it says, and by how many rows above it say the same. */
function idMaker(): (facts: unknown) => string {
  const seen = new Map<string, number>();
  return (facts) => {
    const print = fingerprint(facts);
    const times = (seen.get(print) ?? 0) + 1;
    seen.set(print, times);
    return `row-${print}-${times}`;
  };
}

/** A game may have a rule that is called Same. */
function checkDitto(game: Game, cell: string): void {
  const option = DITTO.test(cell) ? optionCalled(game, cell) : undefined;
  if (option === undefined) return;
  refuse(
    'bad-file',
    `${quote(cell)} could be the rule, or the row above. Write ${option}=on, or ditto.`,
  );
}

function rowReader(
  { places, header, rows }: Table,
  { games, saved }: Known,
  idFor: (facts: unknown) => string,
): (row: Row, remark: (message: string) => void) => Playtest {
  const cellOf = ({ cells }: Row, heading: Heading): string =>
    cells[places.get(heading) ?? -1]?.replace(/^'(?=[^'])/, '') ?? '';
  // A sum or a note says nothing of how the games are written.
  const played = rows.filter((row) => !isSum(row) && NEEDED.every((one) => cellOf(row, one)));
  const columnOf = (heading: Heading): string[] => played.map((row) => cellOf(row, heading));
  const people = new People(columnOf('First'), columnOf('Winner'));
  const timeIn = (text: string): number | undefined => minutesIn(text, cellOf(header, 'Minutes'));
  const settle = dateSettler(columnOf('Date'));
  const funIn = funReader(cellOf(header, 'Fun'), columnOf('Fun'));
  const rulesByCell = new Map<string, Rules>();
  const above = new Map<Heading, string>();

  const rulesOf = (game: Game, cell: string): Rules => {
    const key = `${game.id} ${cell}`;
    const rules = rulesByCell.get(key) ?? keptRules(game, rulesIn(game, cell, saved));
    rulesByCell.set(key, rules);
    return rules;
  };

  return (row, remark) => {
    if (row.fault) refuse('bad-file', 'This is not a game.');
    if (isSum(row)) refuse('bad-file', 'This looks like a sum, not a game.');
    for (const heading of places.keys()) {
      if (!DITTO.test(cellOf(row, heading))) above.set(heading, cellOf(row, heading));
    }
    const cell = (heading: Heading): string => above.get(heading) ?? '';
    const optional = <V>(
      heading: Heading,
      read: (text: string) => V,
      wanted: string,
    ): V | undefined => {
      if (isBlank(cell(heading))) return undefined;
      const value = read(cell(heading));
      if (value === undefined) remark(`${heading} must be ${wanted}, not ${quote(cell(heading))}.`);
      return value;
    };

    if (isBlank(cell('Game'))) refuse('bad-file', 'Game is empty.');
    const game = gameCalled(games, cell('Game'));
    checkDitto(game, cellOf(row, 'Rules'));
    const rules = rulesOf(game, cell('Rules'));
    const next = row.cells[(places.get('Rules') ?? Infinity) + 1] ?? '';
    if (row.cells.length > header.cells.length && pairIn(game, next.slice(0, LONGEST_NAME))) {
      refuse('bad-file', 'Its rules run over into the next column. Put them in quote marks.');
    }
    const named = { first: cell('First'), winner: cell('Winner'), players: cell('Players') };
    const outcome = outcomeIn(game, named, people, remark);
    if (places.has('First') && outcome.first === undefined) remark('First is empty.');
    const date = optional('Date', dateIn, 'a day, such as 2026-03-14');
    const minutes = optional('Minutes', timeIn, 'a time of up to a day, such as 25 or 1h 10');
    const fun = optional('Fun', funIn, 'yes, so-so, no, or a mark out of 5 or 10');

    // Rows added later may settle the order of day and month, or the scale of the marks.
    const day = date ? [date.year, date.parts.toSorted((a, b) => a - b)] : folded(cell('Date'));
    const who = { ...outcome, players: outcome.players.map(nameKey) };
    return {
      format: 1,
      id: idFor([game.id, rules, day, who, minutes, markIn(cell('Fun')) ?? fun]),
      game: game.id,
      rules,
      date: date && settle(date),
      ...outcome,
      minutes,
      fun,
      note: cell('Note').slice(0, LONGEST_NOTE) || undefined,
    };
  };
}
