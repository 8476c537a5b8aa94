import { HomebrawlError, refuse } from '../../engine/errors.ts';
import { unfenced } from '../../engine/json.ts';
import { checkFileSize } from '../limits.ts';
import { decodeText } from './decode.ts';
import { readDelimited } from './delimited.ts';
import { sheetOfDocument } from './document.ts';
import { headingScore, tableIn } from './header.ts';
import { parseJson } from './json.ts';
import { filledCount, turned, type HeaderScore, type Sheet } from './sheet.ts';
import type { Tree } from './tree.ts';

export type { Column, Mapping, MappingQuestion } from './columns.ts';
export { fieldOf, FIELDS, type Field } from './headings.ts';
export { encodingName } from './encodings.ts';
export type { HeaderChoice } from './header.ts';
export { readSheet, type Problem, type Reading, type ReadingChoices } from './reading.ts';
export { sourceOf, type Sheet } from './sheet.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const SNIFFED_LETTERS = 2000;
const LONGEST_GAP = 500;
const MOST_SIDE_HEADINGS = 40;

/** A file's sheets, with the likeliest list of toys first. Only a workbook has more than one. */
export type Sheets = readonly [Sheet, ...Sheet[]];

/**
 * Opens a file, or pasted text. What is in it counts for more than its name. The encoding is
 * guessed, unless it is given.
 */
export async function openSheets(
  content: Uint8Array | string,
  fileName = '',
  encoding?: string,
): Promise<Sheets> {
  const sheets = await openTables(content, fileName, (sheet) => tableIn(sheet).score, encoding);
  const [best, ...others] = sheets
    .map(upright)
    .map((sheet) => ({ sheet, merit: meritOf(sheet) }))
    .filter(({ merit }) => merit >= 0)
    .sort((one, other) => other.merit - one.merit)
    .map(({ sheet }) => sheet);
  if (best) return [best, ...others];
  const headed = sheets.some((sheet) => sheet.rows.length > 0);
  return refuse(
    'bad-file',
    `There are no toys in this file: it ${headed ? 'has only a header' : 'is empty, or holds no list'}.`,
  );
}

/** A file's sheets as they stand, whatever they list. */
export async function openTables(
  content: Uint8Array | string,
  fileName: string,
  scoreOf: HeaderScore,
  encoding?: string,
): Promise<Sheet[]> {
  checkFileSize(content.length);
  return sheetsIn(content, fileName, scoreOf, encoding).catch((error: unknown) => {
    // A pattern runs out of stack on millions of quote marks in a row.
    if (!(error instanceof RangeError)) throw error;
    return refuse('too-large', 'One value in this file is far too long to read.');
  });
}

/** Below nought when it has no rows to read. A hidden sheet comes after every visible table. */
function meritOf(sheet: Sheet): number {
  const { rows, score } = tableIn(sheet);
  if (rows.length === 0) return -1;
  const isTable = score > 0 || rows.filter((row) => filledCount(row) > 1).length > 1;
  return score + (isTable && !sheet.hidden ? 1000 : 0);
}

/** Turns a sheet that has its headings down the side, and a column for each toy. */
function upright(sheet: Sheet): Sheet {
  const { headings, rows } = sheet;
  if (headings || rows.length > MOST_SIDE_HEADINGS) return sheet;
  const side = rows.map((row) => row.cells[0] ?? '');
  const isSideways =
    headingScore(side) >= Math.max(6, rows.length) && headingScore(side) > tableIn(sheet).score;
  const length = Math.max(...rows.map((row) => row.cells.length));
  if (!isSideways || length < 2) return sheet;
  const note = 'The headings run down the side, so each column was read as a row.';
  return { ...sheet, rows: turned(rows), notes: [note] };
}

async function sheetsIn(
  content: Uint8Array | string,
  fileName: string,
  scoreOf: HeaderScore,
  asked: string | undefined,
): Promise<Sheet[]> {
  if (typeof content === 'string') return [await sheetOfText(content, fileName, scoreOf)];
  if (startsWith(content, ZIP)) return (await import('./workbook.ts')).readWorkbook(content);
  if (startsWith(content, OLD_OFFICE)) {
    refuse('bad-file', 'This workbook is an old XLS, or has a password. Save it as XLSX or CSV.');
  }
  const { text, encoding } = await decodeText(content, asked);
  // Fixed-width exports pad with NUL, and a terminal's colours begin with ESC: both are still text.
  const start = text.slice(0, SNIFFED_LETTERS).replaceAll('\0', '').replaceAll('\x1b', '');
  if ((start.match(/[^\P{Cc}\t\r\n]/gu) ?? []).length > start.length / 20) {
    refuse('bad-file', 'This is not a list of toys. Use a CSV, TSV, XLSX, JSON or YAML file.');
  }
  return [{ ...(await sheetOfText(text.replaceAll('\0', ''), fileName, scoreOf)), encoding }];
}

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

async function sheetOfText(source: string, fileName: string, scoreOf: HeaderScore): Promise<Sheet> {
  const text = unfenced(plainlySpaced(source.replace(/^\ufeff+/, '')));
  const start = text.trimStart().slice(0, SNIFFED_LETTERS);
  if (/^(?:%PDF|<!doctype|<html|<\?xml|\{\\rtf)/i.test(start)) {
    refuse(
      'bad-file',
      'This is a document or a web page. Copy its table and paste it, or use CSV.',
    );
  }
  const namedYaml = /\.ya?ml$/i.test(fileName);
  const looksJson = /^(?:\{\s*(?:["'}]|\w+: )|\[\s*(?:[[{"\]]|$))/.test(
    start.replace(/^(?:\/\/.*\s+)+/, ''),
  );
  if (!namedYaml && (looksJson || /\.(?:json[lc]?|ndjson)$/i.test(fileName))) {
    return sheetOfDocument(await jsonTree(text));
  }
  const looksYaml = /^ *- +\{? *\w+: |^[^,;\t\n]+:\n +[^,;\t\n]+:/m.test(start);
  if (namedYaml || (looksYaml && !/\.[ct]sv$/i.test(fileName))) {
    return sheetOfDocument(await yamlTree(text));
  }
  return readDelimited(text, scoreOf);
}

async function yamlTree(text: string): Promise<Tree> {
  return (await import('./yaml.ts')).parseYaml(text);
}

/** `{ name: 'Newt' }`, as JavaScript and Python print it, is not JSON but is YAML. */
async function jsonTree(text: string): Promise<Tree> {
  try {
    return parseJson(text);
  } catch (error) {
    const hasLooseKeys = /^[\s[]*\{\s*(?:'[^']*'|\w+) ?:\s/.test(text.slice(0, SNIFFED_LETTERS));
    if (!(error instanceof HomebrawlError && error.code === 'bad-file' && hasLooseKeys))
      throw error;
    return yamlTree(text).catch(() => Promise.reject(error));
  }
}

/** With one kind of line end, and without the endless gaps that are slow to parse. */
function plainlySpaced(text: string): string {
  if (text.trim() === '') return '';
  return text
    .replace(/ {20} */g, (gap) => gap.slice(0, LONGEST_GAP))
    .replace(/\r{1,2}\n|\r/g, '\n');
}
