import { refuse } from '../engine/errors.ts';

const LARGEST_FILE_BYTES = 10 * 1024 * 1024;
export const LARGEST_UNPACKED_BYTES = 100 * 1024 * 1024;
export const MOST_TOYS = 20_000;
/** Leaves room for headings and notes among the toys. Blank rows do not count. */
export const MOST_ROWS = 25_000;
export const MOST_COLUMNS = 1000;
/** Blank cells count too: a reader has to lay them all out. */
const MOST_CELLS = 5_000_000;
/** In JSON, where each costs far more than a sheet's cell. */
const MOST_VALUES = 1_000_000;
const LONGEST_CELL = 4_000_000;

/** Call it with a file's size before reading the file. */
export function checkFileSize(bytes: number): void {
  if (bytes <= LARGEST_FILE_BYTES) return;
  refuse('too-large', 'This file is over 10 MB, which is too large for a list of toys.');
}

export function checkToyCount(toys: number): void {
  if (toys <= MOST_TOYS) return;
  refuse('too-large', 'That is more than 20,000 toys, which is the most that a collection holds.');
}

/** Toys may be keyed by name, beside some other keys. */
export function checkKeyCount(keys: number): void {
  checkToyCount(keys - MOST_COLUMNS);
}

export function checkRowCount(rows: number): void {
  if (rows <= MOST_ROWS) return;
  refuse(
    'too-large',
    'This file has too many rows: a sheet may have 25,000, and a collection holds 20,000 toys.',
  );
}

export function checkValueCount(values: number): void {
  if (values <= MOST_VALUES) return;
  refuse('too-large', 'This file holds more than a million values. Copy the toys out of it.');
}

export function checkCellLength(letters: number): void {
  if (letters <= LONGEST_CELL) return;
  refuse('too-large', 'One value in this file is too long to read: it has over 4 million letters.');
}

export function checkColumnCount(columns: number): void {
  if (columns <= MOST_COLUMNS) return;
  refuse('too-large', 'This file has more than 1,000 columns. Keep only the ones about toys.');
}

export function checkCellCount(cells: number): void {
  if (cells <= MOST_CELLS) return;
  refuse('too-large', 'This file spreads over more than 5 million cells. Copy the toys out of it.');
}
