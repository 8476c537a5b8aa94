import { must } from '../../engine/errors.ts';
import { quote } from '../../engine/words.ts';
import type { HeadedRows } from './header.ts';
import { filledCount, type Row } from './sheet.ts';
import { knownElement, numberIn } from './values.ts';

// Rows that people put among their toys, and that are none: sums, notes and headings.

export const SUM = /^(?:(?:grand |sub-?)?totals?|sum|average|summe|gesamt|totale|totaal):?$/i;

const NOTES = [
  /^(?:#+ |\/\/|\* |(?:notes?|source|key|legend|todo|ps):)/i,
  /^(?:(?:grand |sub-?)?totals?|count|summe|gesamt|totale|totaal)(?:\b[^:]*:|\W*\d|$)/i,
  /^(?:last )?(?:updated?|edited|exported|printed|generated|created|as of|stand|page)\b.*\d/i,
  /^\d+ (?:toys|figures|cards|characters|items|rows)\b/i,
];

const HEADINGS = [
  /:$/,
  /^(?:[-=*~]{2,} ?\S.*[-=*~]{2,}|\[.+\])$/,
  /^(?:series|wave|shelf|level|set) \d+$/i,
  /^(?:giants|swappers|characters|(?:magic )?items|traps|vehicles|wish ?list)$/i,
];

export function holdsFigures(row: Row): boolean {
  return row.cells.filter((cell) => numberIn(cell) !== undefined).length > 1;
}

/**
 * Makes a function that says why a row with this name is not a toy, or nothing if it may be one.
 * It is for rows with neither a kind nor an element.
 */
export function asideFinder(
  table: HeadedRows,
): (index: number, name: string) => string | undefined {
  const { rows } = table;
  // JSON and YAML have keys where a sheet has headings.
  const isHeading = table.headings && !table.headerRow ? () => false : headingFinder(rows);

  return (index, name) => {
    const row = must(rows[index]);
    const looksLike = (what: string): string => `${quote(name)} looks like ${what}, not a toy.`;
    if (SUM.test(name) && row.cells.some((cell) => numberIn(cell) !== undefined)) {
      return looksLike('a sum');
    }
    if (filledCount(row) > 1) return undefined;
    if (NOTES.some((note) => note.test(name))) return looksLike('a note');
    return isHeading(index, name) ? looksLike('a heading') : undefined;
  };
}

/** A toy may be called EVE or Magic, so such a name is a heading only with more to show for it. */
function headingFinder(rows: readonly Row[]): (index: number, name: string) => boolean {
  const leaders = new Map<number, string>();
  for (const [index, row] of rows.entries()) {
    const next = rows[index + 1];
    if (!next || filledCount(row) > 1 || filledCount(next) === 1) continue;
    leaders.set(index, row.cells.find(Boolean) ?? '');
  }
  const habits = [inCapitals, knownElement].filter(
    (isLike) => isLike(leaders.get(0) ?? '') && [...leaders.values()].filter(isLike).length > 1,
  );

  return (index, name) => {
    if (HEADINGS.some((heading) => heading.test(name))) return true;
    if (leaders.has(index) && habits.some((isLike) => isLike(name))) return true;
    const element = knownElement(name);
    if (element === undefined) return false;
    const below = leaders.has(index) ? must(rows[index + 1]).cells : [];
    return inCapitals(name) || below.some((cell) => knownElement(cell) === element);
  };
}

function inCapitals(text: string): boolean {
  return /^\p{Lu}[\p{Lu}\s'’&]{2,}$/u.test(text);
}
