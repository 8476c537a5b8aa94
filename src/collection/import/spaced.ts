import { headingScore } from './header.ts';
import { fieldOf } from './headings.ts';
import { rowsOf, type Row } from './sheet.ts';
import { knownElement, rankIn } from './values.ts';

const SAMPLED_LINES = 100;
const LONGEST_LINE = 300;
const WORD = /"([^"]*)"(?!\S)|\S+/g;

/**
 * Reads a table that has only spaces between its cells. Undefined when the lines are no such table,
 * but names: "Tree Rex" and "Robot 2".
 */
export function spacedRows(lines: readonly string[]): Row[] | undefined {
  if (lines.some((line) => line.length > LONGEST_LINE)) return undefined;
  const sample = lines.filter((line) => line.trim()).slice(0, SAMPLED_LINES);
  const worded = sample.map(wordsOf);
  const isHeaded = worded.some((words) => headingScore(words) >= 4 && words.some(meansName));
  const figured = worded.filter((words) => words.length > 2 && words.slice(-2).every(isFigure));
  if (figured.length * 2 < sample.length && !isHeaded) return undefined;

  const isAligned = sample.filter((line) => /\S {2,}\S/.test(line)).length * 2 > sample.length;
  const rows = rowsOf(lines.map(isAligned ? alignedCells : wordsOf));
  const headings = rows.find(({ cells }) => headingScore(cells) >= 2 && !cells.some(isFigure));
  const width = headings?.cells.length ?? Math.min(...figured.map((words) => words.length));
  const nameAt = Math.max(0, headings?.cells.findIndex(meansName) ?? 0);
  if (isAligned && !headings) return rows;
  return rows.map((row) => fitted(row, width, nameAt));
}

function wordsOf(line: string): string[] {
  return Array.from(line.matchAll(WORD), ([word, quoted]) => quoted ?? word);
}

function alignedCells(line: string): string[] {
  return line.trim().split(/ {2,}/);
}

function meansName(word: string): boolean {
  return fieldOf(word) === 'name';
}

function isFigure(word: string): boolean {
  return rankIn(word) !== undefined;
}

/** Words to spare belong to the name, if nothing else could own them. */
function fitted(row: Row, width: number, nameAt: number): Row {
  const { cells } = row;
  if (cells.length < width && cells.some(isFigure)) {
    const fault = `There are only ${cells.length} of ${width} cells, and spaces do not show which.`;
    return { ...row, fault };
  }
  const nameEnd = nameAt + 1 + cells.length - width;
  const [before, after] = [cells.slice(0, nameAt), cells.slice(nameEnd)];
  const name = cells.slice(nameAt, nameEnd);
  const isPlain = [...before, ...after].every((cell) => isFigure(cell) || knownElement(cell));
  if (cells.length <= width || !isPlain) return row;
  return { ...row, cells: [...before, name.join(' '), ...after] };
}
