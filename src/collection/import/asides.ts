import { quote } from '../../engine/words.ts';
import { filledCount, type Row } from './sheet.ts';
import { knownElement, numberIn } from './values.ts';

// Rows that people put among their toys, and that are none: sums, notes and headings.

const SUM = /^(?:(?:grand |sub-?)?totals?|sum|average|summe|gesamt|totale|totaal):?$/i;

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
  rows: readonly Row[],
): (index: number, name: string) => string | undefined {
  const isLone = (row: Row | undefined): boolean => row !== undefined && filledCount(row) === 1;
  const headsOthers = (index: number): boolean =>
    isLone(rows[index]) && index + 1 < rows.length && !isLone(rows[index + 1]);
  // EVE is a toy, unless the sheet begins with a heading in capitals too.
  const usesCapitals =
    headsOthers(0) &&
    inCapitals(rows[0]?.cells.find(Boolean) ?? '') &&
    !inCapitals(rows[1]?.cells.find(Boolean) ?? '');
  const hasDetails = rows.some((row) => !isLone(row));

  return (index, name) => {
    const row = rows[index];
    const looksLike = (what: string): string => `${quote(name)} looks like ${what}, not a toy.`;
    if (row && SUM.test(name) && row.cells.some((cell) => numberIn(cell) !== undefined)) {
      return looksLike('a sum');
    }
    if (!isLone(row)) return undefined;
    if (NOTES.some((note) => note.test(name))) return looksLike('a note');
    const isHeading =
      HEADINGS.some((heading) => heading.test(name)) ||
      (knownElement(name) !== undefined && (hasDetails ? headsOthers(index) : inCapitals(name))) ||
      (usesCapitals && headsOthers(index) && inCapitals(name));
    return isHeading ? looksLike('a heading') : undefined;
  };
}

function inCapitals(text: string): boolean {
  return /^\p{Lu}[\p{Lu}\s'’&]{2,}$/u.test(text);
}
