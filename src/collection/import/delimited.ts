import { must } from '../../engine/errors.ts';
import { unguarded } from '../csv.ts';
import { checkCellCount, checkColumnCount, checkRowCount, MOST_ROWS } from '../limits.ts';
import { SEARCHED_ROWS } from './header.ts';
import { rowsOf, type HeaderScore, type Row, type Sheet } from './sheet.ts';
import { spacedRows } from './spaced.ts';

type Parse = (bytes: Uint8Array, options: object) => string[][];

// Node and browsers both have this, but this folder compiles against neither's types.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** In order of preference: commas also turn up in names and in 70,0. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLED_LETTERS = 20_000;
/** Leaves room for a blank row or two after each toy. */
const MOST_LINES = 3 * MOST_ROWS;
const CHECKBOX = /^(?:[-*] )?(\[[ xX]?\]|[☐☑☒✓✔✅])\ufe0f? *(.+)/u;
/** A line under a table's header, as in Markdown. */
const RULE = /^(?::?-{2,}:?|[-=_+ ]{3,})?$/;

/** Reads CSV, TSV and cells pasted from a spreadsheet. Lines must end in \n. */
export async function readDelimited(lines: string, scoreOf: HeaderScore): Promise<Sheet> {
  // The browser build brings its own Buffer, so it runs everywhere. The cast keeps its
  // declarations out, because they would bring all of Node's into this folder.
  const { parse } = (await import('csv-parse/browser/esm/sync' as string)) as { parse: Parse };
  const declared = /^"?sep=(.)"?[,;\t ]*$/im.exec(lines.slice(0, 200));
  const text = withoutBlankEnd(declared ? lines.replace(declared[0], '') : lines);
  const delimiter =
    DELIMITERS.find((known) => known === declared?.[1]) ?? likeliestDelimiter(parse, text, scoreOf);
  // Counting is far quicker than parsing. A row may have a few lines, in its notes.
  checkRowCount(occurrences(text, '\n') / 10);
  checkCellCount(occurrences(text, delimiter));

  const rows = split(parse, text, delimiter, MOST_LINES + 1);
  if (!isOneColumn(rows)) return { rows };
  const isHeaded = scoreOf({ rows }) > 0;
  return checklistOf(rows) ?? { rows: isHeaded ? rows : (spacedRows(text.split('\n')) ?? rows) };
}

/** A to-do list from a notes app: "[x] Teddy" and "☐ Rex". */
function checklistOf(rows: readonly Row[]): Sheet | undefined {
  const ticked = rows.map((row): Row => {
    const [, box, name = ''] = CHECKBOX.exec(row.cells.join(', ')) ?? [];
    return box ? { ...row, cells: [box, name] } : { ...row, fault: 'This has no box to tick.' };
  });
  const isChecklist = ticked.filter((row) => row.fault).length * 2 < rows.length;
  return isChecklist ? { headings: ['Have', 'Name'], rows: ticked } : undefined;
}

function isOneColumn(rows: readonly Row[]): boolean {
  return rows.filter((row) => row.cells.length > 1).length * 2 < rows.length;
}

/** No more than the rows that parsing would find. */
function filledLines(text: string): number {
  const line = /[^\s,;|"][^"\n]*(?:"[^"]*"[^"\n]*)*|"[^"]*"/g;
  let lines = 0;
  for (let match; lines <= MOST_ROWS && (match = line.exec(text));) {
    if (!match[0].startsWith('"')) lines++;
  }
  return lines;
}

function occurrences(text: string, letter: string): number {
  let found = 0;
  for (let at = text.indexOf(letter); at >= 0; at = text.indexOf(letter, at + 1)) found++;
  return found;
}

/** A sheet that was formatted to its last row is saved with a million rows of commas. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t\n \x1a'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** The one that gives the best header, or failing that the most rows of one width. */
function likeliestDelimiter(parse: Parse, text: string, scoreOf: HeaderScore): string {
  const sample = text.slice(0, SAMPLED_LETTERS);
  const present = DELIMITERS.filter((delimiter) => sample.includes(delimiter));
  if (present.length < 2) return present[0] ?? ',';
  const merits = present.map((delimiter) => {
    const rows = split(parse, sample, delimiter, SEARCHED_ROWS);
    const widths = rows.map((row) => row.cells.length).filter((width) => width > 1);
    const alike = widths.map((width) => widths.filter((other) => other === width).length);
    return scoreOf({ rows }) * SEARCHED_ROWS + Math.max(0, ...alike);
  });
  return must(present[merits.indexOf(Math.max(...merits))]);
}

function split(parse: Parse, text: string, delimiter: string, most: number): Row[] {
  const mended = withQuotesMended(text, delimiter);
  checkRowCount(filledLines(mended));
  // Given text, the browser build takes 40 bytes of memory for each letter.
  const grid = parse(new TextEncoder().encode(mended), {
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    to: most,
  });
  checkRowCount(grid.length / 3);
  for (const cells of grid) checkColumnCount(cells.findLastIndex(Boolean));
  const rows = rowsOf(grid.map((cells) => cells.map(plainCell)));
  checkRowCount(rows.length);
  return rows.filter((row) => !row.cells.every((cell) => RULE.test(cell)));
}

/**
 * A quote that opens a cell and never closes it would swallow the rows below, so it is made part
 * of the cell's text. Spaces round a well-quoted cell are dropped.
 */
function withQuotesMended(text: string, delimiter: string): string {
  const edge = `${delimiter}\\n`;
  const wellQuoted = `("[^"]*(?:""[^"]*)*") *(?=[${edge}]|$)`;
  const opening = new RegExp(`(^|[${edge}]) *(?:${wellQuoted}|("[^${edge}]*))`, 'g');
  return text.replace(opening, (_, before: string, good?: string, stray?: string) =>
    good ? before + good : `${before}"${stray?.replaceAll('"', '""')}"`,
  );
}

/** `="007"` is how exports stop a spreadsheet from reading text as a number. */
function plainCell(cell: string): string {
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? unguarded(cell);
}
