import { FILE_FIELDS } from './collection-file.ts';
import type { ToyCard } from './toy.ts';

/** Text that a spreadsheet would run, after any apostrophes that would stop it. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** A cell that every spreadsheet shows as text. */
export function csvCell(text: string): string {
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return /[",;|\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Takes off the apostrophe that `csvCell` puts before a formula. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** A collection as a sheet, which has no place for powers. The byte-order mark is what tells Excel that it is UTF-8. */
export function collectionCsv(toys: readonly ToyCard[]): string {
  const rows = toys.map((toy) => FILE_FIELDS.map((field) => csvCell(String(toy[field] ?? ''))));
  return `\ufeff${[FILE_FIELDS, ...rows].map((row) => `${row.join(',')}\r\n`).join('')}`;
}
