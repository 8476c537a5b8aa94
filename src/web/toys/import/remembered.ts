import { tableIn, SEARCHED_ROWS } from '../../../collection/import/header.ts';
import { FIELDS, type Field } from '../../../collection/import/headings.ts';
import type { HeaderChoice, Mapping, Sheet } from '../../../collection/import/index.ts';

/** How somebody corrected the columns of a file with these headings. */
export interface RememberedColumns {
  readonly format: 1;
  readonly headings: readonly string[];
  /** Each column by its number among `headings`, from 1. */
  readonly mapping: Readonly<Partial<Record<Field, number | null>>>;
}

export interface Recalled {
  readonly header?: HeaderChoice;
  readonly mapping: Mapping;
}

/** The same for the same headings in any order and any case. */
export function headingsKey(headings: readonly string[]): string {
  return JSON.stringify(headings.filter(Boolean).map(plain).sort());
}

function plain(heading: string): string {
  return heading.slice(0, 100).toLowerCase();
}

/** What is remembered for a sheet's headings, wherever its header is. */
export function recall(
  sheet: Sheet,
  memories: ReadonlyMap<string, RememberedColumns>,
  header?: HeaderChoice,
): Recalled | undefined {
  if (memories.size === 0) return undefined;
  const others = sheet.headings || header ? [] : sheet.rows.slice(0, SEARCHED_ROWS);
  for (const choice of [header, ...others.map((row) => row.number)]) {
    const { headings } = tableIn(sheet, [], choice);
    const memory = headings && memories.get(headingsKey(headings));
    if (memory) return { header: choice, mapping: moved(memory, headings) };
  }
  return undefined;
}

/** Follows each column to its place today. One with no heading cannot be followed. */
function moved({ headings: then, mapping }: RememberedColumns, now: readonly string[]): Mapping {
  const placesOf = (headings: readonly string[], wanted: string): number[] =>
    headings.flatMap((heading, at) => (plain(heading) === plain(wanted) ? [at + 1] : []));

  const pairs = FIELDS.flatMap((field): [Field, number | null][] => {
    const column = mapping[field];
    if (column === undefined) return [];
    if (column === null) return [[field, null]];
    const heading = then[column - 1] ?? '';
    const place = placesOf(now, heading)[placesOf(then, heading).indexOf(column)];
    return place === undefined || (!heading && place !== column) ? [] : [[field, place]];
  });
  return Object.fromEntries(pairs);
}
