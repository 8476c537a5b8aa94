import { read, utils, type CellObject, type Range, type WorkSheet } from '@e965/xlsx';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { HomebrawlError, must, refuse } from '../../engine/errors.ts';
import { checkCellCount } from '../limits.ts';
import { partsWithinLimits } from './archive.ts';
import { cellText, type Row, type Sheet } from './sheet.ts';
import { numberIn } from './values.ts';

/** The filled rows, by their place from 0. */
type Grid = Map<number, string[]>;

const DAMAGED = 'This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV.';

export function readWorkbook(bytes: Uint8Array): Sheet[] {
  try {
    return sheetsIn(zipSync(declared(partsWithinLimits(bytes)), { level: 0 }));
  } catch (error) {
    if (error instanceof HomebrawlError) throw error;
    return refuse('bad-file', DAMAGED);
  }
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Home-made scripts leave out the namespace and the list of contents, which the reader requires. */
function declared(parts: Record<string, Uint8Array>): Record<string, Uint8Array> {
  const index = strFromU8(must(parts['xl/workbook.xml'])).replace(
    /<workbook(?![^<>]*xmlns\s*=)(?=[\s>])/,
    `<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main"`,
  );
  const entries = ['sharedStrings', 'styles'].flatMap((type) => {
    const path = Object.keys(parts).find((name) => new RegExp(`^xl/${type}`, 'i').test(name));
    return path ? `<Override PartName="/${path}" ContentType="${MEDIA_TYPE}.${type}+xml"/>` : [];
  });
  const contents = `<Types xmlns="${SCHEMAS}/package/2006/content-types">${entries.join('')}</Types>`;
  return { ...parts, '[Content_Types].xml': strToU8(contents), 'xl/workbook.xml': strToU8(index) };
}

function sheetsIn(archive: Uint8Array): Sheet[] {
  const book = read(archive, {
    dense: true,
    // A formula with no saved result comes only as a stub.
    sheetStubs: true,
    cellDates: true,
    UTC: true,
    cellHTML: false,
    cellText: false,
  });
  let cells = 0;
  const spend = (more: number): void => checkCellCount((cells += more));

  return book.SheetNames.flatMap((name, index) => {
    // The reader leaves out a sheet that it cannot read, and says nothing.
    const sheet = book.Sheets[name] ?? refuse('bad-file', DAMAGED);
    if (sheet['!type'] === 'chart') return [];
    const grid = gridOf(sheet, spend);
    for (const merge of sheet['!merges'] ?? []) spread(grid, merge, spend);
    const rows = [...grid].map(([place, row]): Row => ({ number: place + 1, cells: row }));
    return [{ name, rows, ...(book.Workbook?.Sheets?.[index]?.Hidden ? { hidden: true } : {}) }];
  });
}

function gridOf(sheet: WorkSheet, spend: (cells: number) => void): Grid {
  const grid: Grid = new Map();
  let [width, area] = [0, 0];
  // Both the rows and their cells are sparse arrays.
  for (const [place, row] of Object.entries((sheet['!data'] ?? []) as CellObject[][])) {
    const filled = Object.entries(row)
      .map(([column, cell]) => [Number(column), textOf(cell)] as const)
      .filter(([, text]) => text);
    const length = (filled.at(-1)?.[0] ?? -1) + 1;
    if (length === 0) continue;
    width = Math.max(width, length);
    spend((Number(place) + 1) * width - area);
    area = (Number(place) + 1) * width;

    const cells = Array<string>(length).fill('');
    for (const [column, text] of filled) cells[column] = text;
    grid.set(Number(place), cells);
  }
  return grid;
}

/** A failed formula, or one with no saved result, is given as text so that it gets reported. */
function textOf(cell: CellObject): string {
  if (cell.t === 'e') return utils.format_cell(cell) || '#ERROR';
  if (cell.t === 'z') return cell.f ? `=${cell.f}` : '';
  return cellText(cell.v);
}

/**
 * A merged cell holds for each row that it covers. Only a number holds for each column too: words
 * across several are a title.
 */
function spread(grid: Grid, { s: first, e: last }: Range, spend: (cells: number) => void): void {
  const text = grid.get(first.r)?.[first.c];
  if (!text) return;
  const end = (first.c > 0 && numberIn(text) !== undefined ? last.c : first.c) + 1;
  spend(Math.abs((last.r - first.r + 1) * (end - first.c)));
  for (let place = first.r; place <= last.r; place++) {
    const cells = grid.get(place);
    if (!cells) continue;
    while (cells.length < end) cells.push('');
    cells.fill(text, first.c, end);
  }
}
