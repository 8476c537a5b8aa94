import type { Source } from '../merge.ts';
import type { Tree } from './tree.ts';

export interface Row {
  /** As a spreadsheet numbers it; in JSON and YAML, the entry's place in the file. From 1. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Why the row cannot be a toy, when its format already knows. */
  readonly fault?: string;
  /** Only JSON and YAML can hold them. They have not been checked. */
  readonly powers?: readonly Tree[];
}

/** Every format is first read into this: rows of text, with the blank ones left out. */
export interface Sheet {
  /** A workbook's name for it. */
  readonly name?: string;
  readonly hidden?: boolean;
  /** How the file's bytes were read as text. A workbook and pasted text have none. */
  readonly encoding?: string;
  /** What a person should know about how it was read. */
  readonly notes?: readonly string[];
  /** Given when the format names its fields. Otherwise they are looked for among the rows. */
  readonly headings?: readonly string[];
  readonly rows: readonly Row[];
}

/** How well a sheet's best header fits what is looked for. It chooses between delimiters. */
export type HeaderScore = (sheet: Sheet) => number;

export function sourceOf(sheet: Sheet): Source {
  return sheet.headings ? 'document' : 'sheet';
}

export function rowsOf(grid: readonly (readonly string[])[]): Row[] {
  return grid
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter((row) => row.cells.some(Boolean));
}

/** With each column as a row. */
export function turned(rows: readonly Row[]): Row[] {
  const length = Math.max(...rows.map((row) => row.cells.length));
  return rowsOf(Array.from({ length }, (_, column) => rows.map((row) => row.cells[column] ?? '')));
}

/** Any single value as the text of a cell. */
export function cellText(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (value instanceof Date) return dateText(value);
  // A formula's 70 can be stored as 69.99999999999999.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return typeof value === 'boolean' ? String(value) : '';
}

/** A workbook keeps a time with no date as a moment on the day before 1900. */
function dateText(date: Date): string {
  if (date.getUTCFullYear() !== 1899) return date.toJSON()?.slice(0, 10) ?? '';
  return new Date(Math.round(date.getTime() / 1000) * 1000).toJSON().slice(11, 19);
}

export function filledCount(row: Row): number {
  return row.cells.filter(Boolean).length;
}
