import { refuse } from '../../engine/errors.ts';
import { didYouMean, listed, quote } from '../../engine/words.ts';
import { checkColumnCount } from '../limits.ts';
import { folded } from '../names.ts';
import { SIDES, STATS } from '../toy.ts';
import type { HeadedRows } from './header.ts';
import {
  fieldOf,
  FIELDS,
  isFigure,
  lastResortName,
  looseFieldsOf,
  type Field,
} from './headings.ts';
import { filledCount, type Row } from './sheet.ts';
import { isBlank, kindIn, knownElement, numberIn, rankIn, READERS } from './values.ts';

const SAMPLED_ROWS = 200;
const LONGEST_SAMPLE = 100;

/** The user's own choices: a heading, a column's number from 1, or null to leave a field out. */
export type Mapping = Readonly<Partial<Record<Field, string | number | null>>>;

export interface Column {
  /** Empty when it has none. */
  readonly heading: string;
  readonly field: Field | undefined;
  /** Its first few filled cells. */
  readonly samples: readonly string[];
}

/** Something that only the user can settle. */
export interface MappingQuestion {
  readonly cause: string;
  /** A mapping that would settle it, though perhaps not rightly. */
  readonly example: Mapping;
}

export function columnsOf(table: HeadedRows, mapping: Mapping): Column[] {
  const headings = table.headings ?? [];
  const width = table.rows.reduce(
    (widest, row) => Math.max(widest, row.cells.findLastIndex(Boolean) + 1),
    headings.findLastIndex(Boolean) + 1,
  );
  checkColumnCount(width);
  const sampled = table.rows.slice(0, SAMPLED_ROWS);
  const columns = Array.from({ length: width }, (_, index) => ({
    heading: headings[index] ?? '',
    field: undefined as Field | undefined,
    samples: sampled.map((row) => row.cells[index] ?? '').filter((cell) => !isBlank(cell)),
  }));

  for (const field of FIELDS) {
    const choice = mapping[field];
    if (choice === undefined || choice === null) continue;
    const column = findColumn(columns, choice);
    if (column.field) {
      refuse(
        'bad-argument',
        `Column ${quote(choice)} cannot be both ${column.field} and ${field}.`,
      );
    }
    column.field = field;
  }
  for (const column of columns) {
    const field = fieldOf(column.heading);
    if (field && mapping[field] === undefined) column.field ??= field;
  }
  const settled = new Set(columns.map((column) => column.field));
  for (const column of columns) {
    column.field ??= looseFieldsOf(column.heading).find(
      (field) =>
        !settled.has(field) &&
        mapping[field] === undefined &&
        (suits(field, column) || isWorthReporting(field, column, columns, table)),
    );
  }
  if (mapping.name === undefined && placesOf(columns, 'name').length === 0) {
    const column = plainNameColumn(table, columns);
    if (column) column.field = 'name';
  }
  return columns.map((column) => ({
    ...column,
    samples: column.samples.slice(0, 3).map((cell) => cell.slice(0, LONGEST_SAMPLE)),
  }));
}

/** An Effect or Weapon column of unknown words is somebody's notes only when it plainly is. */
function isWorthReporting(
  field: Field,
  column: Column,
  columns: readonly Column[],
  { rows }: HeadedRows,
): boolean {
  if (field !== 'effect' && field !== 'weapon') return false;
  if (column.samples.length < 3) return true;
  const place = columns.indexOf(column);
  const kinds = columns.flatMap(({ field: read, heading }, at) =>
    read === 'kind' || looseFieldsOf(heading).includes('kind') ? [at] : [],
  );
  const isItem = (row: Row): boolean => kinds.some((at) => kindIn(row.cells[at] ?? '') === 'item');
  return field === 'effect' && rows.some((row) => !isBlank(row.cells[place] ?? '') && isItem(row));
}

/** The names of a plain list, or a first column with a heading such as "Description". */
function plainNameColumn<C extends Column>(
  table: HeadedRows,
  columns: readonly C[],
): C | undefined {
  const first = columns.find(({ samples }) => samples.length > 0);
  if (!first || first.field || holdsNumbers(first)) return undefined;
  if (table.headings) return lastResortName(first.heading) ? first : undefined;
  const wider = table.rows.filter((row) => filledCount(row) > 1);
  return wider.length * 4 <= table.rows.length ? first : undefined;
}

/** Most of its cells are, at least: one slip does not make a column of ranks into names. */
function holdsNumbers({ samples }: Column): boolean {
  const numbers = samples.filter((cell) => rankIn(cell) !== undefined);
  return numbers.length * 2 > samples.length;
}

function findColumn<C extends Column>(columns: readonly C[], choice: string | number): C {
  const headings = columns.map((column) => column.heading);
  if (typeof choice === 'number') {
    const found = columns[choice - 1];
    return (
      found ??
      refuse('bad-argument', `There is no column ${choice}: the last is ${columns.length}.`)
    );
  }
  const exact = columns.filter(({ heading }) => heading === choice);
  const alike = columns.filter(({ heading }) => heading && folded(heading) === folded(choice));
  const [found, another] = exact.length > 0 ? exact : alike;
  if (another) {
    refuse('bad-argument', `Two columns are headed ${quote(choice)}. Give the column's number.`);
  }
  const hint = didYouMean(
    choice,
    headings.filter(Boolean).map((text) => text.slice(0, 40)),
  );
  return found ?? refuse('bad-argument', `No column is headed ${quote(choice)}.${hint}`);
}

function suits(field: Field, { samples }: Column): boolean {
  const fits = samples.filter((cell) => {
    if (field === 'name') return numberIn(cell) === undefined;
    return (field === 'element' ? knownElement(cell) : READERS[field].read(cell)) !== undefined;
  });
  return fits.length * 2 >= samples.length && (field !== 'element' || fits.length > 0);
}

/** The places of a field's columns. There may be several, as when JSON spells a key two ways. */
export function placesOf(columns: readonly Column[], field: Field): number[] {
  return columns.flatMap((column, index) => (column.field === field ? [index] : []));
}

export function questionAbout(
  table: HeadedRows,
  columns: readonly Column[],
  mapping: Mapping,
): MappingQuestion | undefined {
  if (placesOf(columns, 'name').length === 0 && !isNameless(columns, mapping)) {
    return askForColumns(table, columns);
  }

  for (const field of FIELDS) {
    const places = placesOf(columns, field);
    // Have and Quantity may stand side by side: a toy is owned if either says so.
    if (places.length < 2 || field === 'owned') continue;
    const disagree = table.rows.some(
      (row) => new Set(places.map((place) => row.cells[place]).filter(Boolean)).size > 1,
    );
    if (!disagree) continue;
    const rivals = places.slice(0, 4).map((at) => `${quote(columns[at]?.heading)} (${at + 1})`);
    return {
      cause: `More than one column could be ${field}: ${listed(rivals)}.`,
      example: { [field]: (places[0] ?? 0) + 1 },
    };
  }
  return undefined;
}

/** Cards that have figures and, plainly or by the user's word, no names. */
function isNameless(columns: readonly Column[], mapping: Mapping): boolean {
  if (!columns.some(({ field }) => isFigure(field))) return false;
  if (mapping.name === null) return true;
  if (FIELDS.some((field) => isFigure(field) && mapping[field]))
    return !columns.some(couldHoldNames);
  return columns.every((column) => column.samples.length === 0 || holdsNumbers(column));
}

function couldHoldNames(column: Column): boolean {
  return !column.field && column.samples.length > 0 && !holdsNumbers(column);
}

function askForColumns(table: HeadedRows, columns: readonly Column[]): MappingQuestion {
  const place = columns.findIndex(couldHoldNames);
  const name: Mapping = place < 0 ? {} : { name: place + 1 };
  const headings = table.headings?.filter(Boolean).slice(0, 8).map(quote).join(', ');
  const unnamed = `No column is headed Name. The headings are ${headings}.`;
  if (table.headings && place >= 0) return { cause: unnamed, example: name };
  if (table.headings && columns.some(({ field }) => isFigure(field))) {
    return { cause: unnamed, example: { name: null } };
  }

  const numeric = columns.filter((column) => !column.field && holdsNumbers(column)).slice(0, 4);
  const areRanks = numeric.every(({ samples }) => samples.every((cell) => READERS.top.read(cell)));
  const figures = areRanks ? SIDES : STATS;
  const guesses = numeric.map((column, at) => [figures[at], columns.indexOf(column) + 1]);
  const example = { ...name, ...(Object.fromEntries(guesses) as Mapping) };
  const unknowns = [
    ...(place >= 0 || numeric.length === 0 ? ['which column is the name'] : []),
    ...(numeric.length > 0 ? [`the order of the ${areRanks ? 'sides' : 'stats'}`] : []),
  ];
  return {
    cause: table.headings
      ? unnamed
      : `There is no header row, so nothing says ${unknowns.join(', or ')}.`,
    example: place < 0 && numeric.length === 0 ? { name: 1 } : example,
  };
}
