import { refuse } from '../../engine/errors.ts';
import { folded } from '../names.ts';
import { couldNameToy, fieldOf, looseFieldsOf } from './headings.ts';
import { filledCount, type Row, type Sheet } from './sheet.ts';
import { isBlank, knownElement, rankIn } from './values.ts';

/** How far down a header may be, under titles and notes. */
export const SEARCHED_ROWS = 100;

/** The user's own word on where the header is: a row's number, or none. */
export type HeaderChoice = number | 'none';

export interface HeadedRows {
  /** Undefined when the sheet has no header. */
  readonly headings: readonly string[] | undefined;
  /** Undefined too when the format names its own fields. */
  readonly headerRow?: number;
  /** Titles and notes, as a rule. */
  readonly above: readonly Row[];
  readonly rows: readonly Row[];
  /** How much the headings look like a toy list's. */
  readonly score: number;
}

/** Finds the header among a sheet's rows. `asked` are headings that the user has named. */
export function tableIn(
  sheet: Sheet,
  asked: readonly string[] = [],
  header?: HeaderChoice,
): HeadedRows {
  const { headings, rows } = sheet;
  const named = new Set(asked.map(folded));
  if (headings) {
    if (header !== undefined)
      refuse('bad-argument', 'Its keys are its headings: it has no header.');
    return { headings, above: [], rows, score: headingScore(headings, named) };
  }
  const index = header === undefined ? likeliestHeader(rows, named) : chosenHeader(rows, header);
  const found = rows[index];
  if (!found) return { headings: undefined, above: [], rows, score: 0 };

  const upper = rows[index - 1];
  const cells = upper?.number === found.number - 1 ? withUpperTier(found, upper) : found.cells;
  return {
    headings: cells,
    headerRow: found.number,
    above: rows.slice(0, cells === found.cells ? index : index - 1),
    rows: rows.slice(index + 1),
    score: headingScore(cells, named),
  };
}

/** 2 for each field that some cell surely means, and 1 for each that one may mean. */
export function headingScore(cells: readonly string[], named?: ReadonlySet<string>): number {
  const filled = cells.filter(Boolean).slice(0, 100);
  const isNamed = (cell: string): boolean => Boolean(named?.size && named.has(folded(cell)));
  const sure = filled.map((cell) => fieldOf(cell) ?? (isNamed(cell) ? cell : undefined));
  const loose = filled.map((cell) => looseFieldsOf(cell)[0]);
  return 2 * new Set(sure.filter(Boolean)).size + new Set(loose.filter(Boolean)).size;
}

function chosenHeader(rows: readonly Row[], header: HeaderChoice): number {
  if (header === 'none') return -1;
  const index = rows.findIndex((row) => row.number === header);
  if (index < 0) refuse('bad-argument', `Row ${header} is empty, so it cannot be the header.`);
  return index;
}

function likeliestHeader(rows: readonly Row[], named: ReadonlySet<string>): number {
  const top = rows.slice(0, SEARCHED_ROWS);
  const scores = top.map((row, index) => {
    const score = headingScore(row.cells, named);
    if (score >= 4) return score;
    if (score === 0 || !couldBeHeader(row, rows[index + 1])) return 0;
    const isSure = row.cells.some((cell) => fieldOf(cell) === 'name' || named.has(folded(cell)));
    return isSure || (index + 1 < rows.length && beginsTable(row, top.slice(0, index))) ? score : 0;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : unknownHeaderIndex(top);
}

/** One telling word is not enough in a title, or in a row such as "Bash, earth, character". */
function couldBeHeader(row: Row, next: Row | undefined): boolean {
  if (row.cells.some((cell) => rankIn(cell) !== undefined || knownElement(cell))) return false;
  return filledCount(row) > 1 || next === undefined || filledCount(next) === 1;
}

/** A toy may be called Pony or Chance, so a doubtful header must come before any row like it. */
function beginsTable(row: Row, above: readonly Row[]): boolean {
  const width = filledCount(row);
  const word = row.cells.find(Boolean) ?? '';
  if (width === 1 && (looseFieldsOf(word)[0] !== 'name' || couldNameToy(word))) return false;
  const previous = above.at(-1);
  if (!previous || previous.number < row.number - 1) return true;
  return width === 1 ? above.length === 1 : filledCount(previous) < width;
}

/** Headings that we do not know still show: they are words above columns of numbers. */
function unknownHeaderIndex(rows: readonly Row[]): number {
  const index = rows.findIndex((row) => filledCount(row) > 1);
  const [first, second] = [rows[index], rows[index + 1]];
  if (!first || !second || !couldBeHeader(first, second)) return -1;
  const overNumbers = first.cells.some(
    (cell, column) => !isBlank(cell) && rankIn(second.cells[column] ?? '') !== undefined,
  );
  return overNumbers ? index : -1;
}

/** In a header of two rows, "Name" stands in the upper and "Attack" under "Stats" in the lower. */
function withUpperTier({ cells }: Row, upper: Row): readonly string[] {
  const fills = (column: number): boolean =>
    !cells[column] && fieldOf(upper.cells[column] ?? '') !== undefined;
  if (!upper.cells.some((_, column) => fills(column))) return cells;
  const length = Math.max(cells.length, upper.cells.length);
  return Array.from({ length }, (_, column) => cells[column] || upper.cells[column] || '');
}
