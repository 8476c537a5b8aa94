import { count, quote } from '../../engine/words.ts';
import { checkCellLength, checkToyCount } from '../limits.ts';
import type { NewToy } from '../merge.ts';
import { tidyName } from '../names.ts';
import { SIDES, STATS } from '../toy.ts';
import { asideFinder, holdsFigures } from './asides.ts';
import { columnsOf, placesOf, questionAbout } from './columns.ts';
import type { Column, Mapping, MappingQuestion } from './columns.ts';
import { headingScore, tableIn, type HeaderChoice, type HeadedRows } from './header.ts';
import { fieldOf, FIELDS, type Field } from './headings.ts';
import { notesOn } from './notes.ts';
import { readPowers } from './powers.ts';
import { scalingOf, type Scale } from './scaling.ts';
import type { Row, Sheet } from './sheet.ts';
import { complaintAbout, isBlank, READERS, yesOrNo } from './values.ts';

export interface Problem {
  readonly row: number;
  readonly message: string;
}

export interface Reading {
  readonly columns: readonly Column[];
  /** The number of the row that was taken for the header. */
  readonly headerRow?: number;
  /** While there is a question, there are no toys. */
  readonly question?: MappingQuestion;
  readonly toys: readonly NewToy[];
  /** Each toy's row. */
  readonly rows: readonly number[];
  /** The toys that a Have, Owned or Quantity column ticks, if there is such a column. */
  readonly owned?: readonly NewToy[];
  /** Given when some stats are out of range: whether they were scaled into it. */
  readonly scaled?: boolean;
  readonly problems: readonly Problem[];
  /** What a person should know, though no row is at fault. */
  readonly notes: readonly string[];
}

/** Left out, each is worked out from the sheet. */
export interface ReadingChoices {
  readonly header?: HeaderChoice;
  readonly scale?: boolean;
}

type Places = ReadonlyMap<Field, readonly number[]>;

/** A row that is a toy. */
interface Named {
  readonly row: Row;
  readonly name: string;
}

/** Far more than any field takes. */
const READ_LETTERS = 1000;

/** How a typed list marks its lines: "- " or "3. ". */
const BULLET = /^(?:[-*•·–]|\d{1,5}[.)]) +/;

/** Turns a sheet into toys. Each row is kept, or reported, or (with a bad cell) both. */
export function readSheet(
  sheet: Sheet,
  mapping: Mapping = {},
  choices: ReadingChoices = {},
): Reading {
  const asked = Object.values(mapping).filter((choice) => typeof choice === 'string');
  const table = tableIn(sheet, asked, choices.header);
  const columns = columnsOf(table, mapping);
  const layout = { columns, ...(table.headerRow && { headerRow: table.headerRow }) };
  const question = questionAbout(table, columns, mapping);
  if (question) return { ...layout, question, toys: [], rows: [], problems: [], notes: [] };

  const places: Places = new Map(FIELDS.map((field) => [field, placesOf(columns, field)]));
  const problems = table.above.filter((row) => holdsFigures(row)).map(aboveHeader);
  const named = toyRows(table, columns, places, problems);
  const rows = named.map(({ row }) => row);
  const { isPossible, scales } = scalingOf(rows, columns, mapping, choices.scale);
  const toys = named.map((one) => toyIn(one, places, scales, problems));

  const ticks = rows.map((row) => places.get('owned')?.map((at) => row.cells[at] ?? '') ?? []);
  const owned = toys.filter((_, index) => ticks[index]?.some(yesOrNo));
  return {
    ...layout,
    toys,
    rows: rows.map((row) => row.number),
    ...(places.get('owned')?.length ? { owned } : {}),
    ...(isPossible && { scaled: scales.size > 0 }),
    problems: problems.sort((one, other) => one.row - other.row),
    notes: [
      ...(sheet.notes ?? []),
      ...notesOn({ table, columns, toys, ticks: ticks.flat(), scaled: [...scales.keys()] }),
    ],
  };
}

/** Every other row goes into `problems`. */
function toyRows(
  table: HeadedRows,
  columns: readonly Column[],
  places: Places,
  problems: Problem[],
): Named[] {
  const width = widthOf(table, columns);
  const nameOf = namer(table, columns, places);
  const asideAt = asideFinder(table);
  const named: Named[] = [];

  for (const [index, row] of table.rows.entries()) {
    const name = nameOf(row);
    const isDescribed = Boolean(cellOf(row, places, 'kind') || cellOf(row, places, 'element'));
    const fault =
      row.fault ??
      shapeFault(row, table, width) ??
      nameFault(name) ??
      (isDescribed ? undefined : asideAt(index, name));
    if (fault) problems.push({ row: row.number, message: `${fault} The row was left out.` });
    else checkToyCount(named.push({ row, name }));
  }
  return named;
}

function namer(
  table: HeadedRows,
  columns: readonly Column[],
  places: Places,
): (row: Row) => string {
  if (places.get('name')?.length === 0) {
    // Made from its figures, a name finds the same card again however the sheet is sorted.
    return (row) => {
      const figures = [...SIDES, ...STATS].map((field) => cellOf(row, places, field));
      return figures.some(Boolean) ? `Card ${figures.filter(Boolean).join('-')}` : '';
    };
  }
  const isTypedList = !table.headings && columns.length === 1;
  return (row) => {
    const name = tidyName(cellOf(row, places, 'name'));
    return isTypedList ? name.replace(BULLET, '') : name;
  };
}

function cellOf(row: Row, places: Places, field: Field): string {
  const place = places.get(field)?.find((index) => row.cells[index]);
  const cell = place === undefined ? '' : (row.cells[place] ?? '');
  checkCellLength(cell.length);
  // A workbook or an alias can put one huge value in every row.
  return cell.slice(0, READ_LETTERS);
}

function toyIn(
  { row, name }: Named,
  places: Places,
  scales: ReadonlyMap<Field, Scale>,
  problems: Problem[],
): NewToy {
  const toy: Record<string, unknown> & NewToy = { name };
  let isScaled = false;
  for (const field of FIELDS) {
    if (field === 'name' || field === 'owned') continue;
    const cell = cellOf(row, places, field);
    if (isBlank(cell)) continue;
    const scale = scales.get(field);
    const value = scale ? scale.get(cell) : READERS[field].read(cell);
    if (value === undefined) {
      const complaint = scale
        ? `${field} must be a number like the others in its column, not ${quote(cell)}`
        : complaintAbout(field, cell);
      const message = `For ${quote(name)}, ${complaint}. The toy was kept without it.`;
      problems.push({ row: row.number, message });
    } else if (value !== false) {
      toy[field as string] = value;
      isScaled ||= scale !== undefined;
    }
  }
  const powers = readPowers(row.powers ?? [], (complaint) => {
    const message = `${complaint} ${quote(name)} was kept without what could not be read.`;
    problems.push({ row: row.number, message });
  });
  if (powers.length > 0) Object.assign(toy, { powers });
  return isScaled ? { ...toy, madeUp: true, scaled: true } : toy;
}

/** How many cells a row may fill. With no header, it is what most rows have. */
function widthOf(table: HeadedRows, columns: readonly Column[]): number {
  const lengths = table.rows.map((row) => row.cells.length).sort((one, other) => one - other);
  const usual = table.headings?.length ?? lengths[lengths.length >> 1] ?? 0;
  return Math.max(usual, columns.findLastIndex((column) => column.field) + 1);
}

function shapeFault(
  row: Row,
  { headings, headerRow }: HeadedRows,
  width: number,
): string | undefined {
  const cells = row.cells.findLastIndex(Boolean) + 1;
  if (cells > width) {
    return (
      `There are ${cells} cells but only ${count(width, headings ? 'heading' : 'column')}, so they ` +
      'may have slipped. Put quotes round any cell with a comma in it, or map the last column ' +
      'by its number.'
    );
  }
  if (headings?.every((heading, index) => heading === (row.cells[index] ?? ''))) {
    return 'This repeats the header.';
  }
  const isHeader =
    headerRow !== undefined && fieldOf(row.cells[0] ?? '') && headingScore(row.cells) >= 6;
  return isHeader
    ? 'This is another header, but the rows below were read by the first.'
    : undefined;
}

function nameFault(name: string): string | undefined {
  if (name === '') return 'There is no name.';
  if (READERS.name.read(name) === undefined) return `The ${complaintAbout('name', name)}.`;
  if (/[,;\t].*\n.*[,;\t]/.test(name)) {
    return `The name ${quote(name)} runs into the next rows, so a quote mark must be astray.`;
  }
  return undefined;
}

function aboveHeader(row: Row): Problem {
  return { row: row.number, message: 'This is above the header. The row was left out.' };
}
