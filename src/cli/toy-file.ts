import {
  openSheets,
  readSheet,
  type Mapping,
  type MappingQuestion,
  type Reading,
  type ReadingChoices,
  type Sheet,
  type Sheets,
} from '../collection/import/index.ts';
import { checkFileSize } from '../collection/limits.ts';
import { folded } from '../collection/names.ts';
import { refuse } from '../engine/errors.ts';
import { listed, quote } from '../engine/words.ts';
import { readBytes, withFile } from './files.ts';

export interface ToyFile extends Reading {
  readonly sheet: Sheet;
  readonly otherSheets: readonly Sheet[];
}

export interface ReadOptions extends ReadingChoices {
  readonly mapping?: Mapping;
  readonly sheet?: string;
  readonly encoding?: string;
  /** Ends the refusal of a file that needs mapping. It is given the flag that would do it. */
  advice(flag: string): string;
}

/** Reads any importable file, and refuses one that gives no toys. */
export async function readToyFile(path: string, options: ReadOptions): Promise<ToyFile> {
  const inFile = <V>(use: () => V): V => withFile(path, 'import', use);
  const sheets = await openSheets(
    inFile(() => readBytes(path, checkFileSize)),
    path,
    options.encoding,
  ).catch((error: unknown) =>
    inFile(() => {
      throw error;
    }),
  );

  return inFile(() => {
    const sheet = options.sheet === undefined ? sheets[0] : findSheet(sheets, options.sheet);
    const reading = readSheet(sheet, options.mapping, options);
    const { question, toys, problems } = reading;
    if (question) refuse('bad-file', `${question.cause} ${options.advice(mapFlag(question))}`);
    if (toys.length === 0) {
      const first = problems[0] ? ` Row ${problems[0].row}: ${problems[0].message}` : '';
      refuse('bad-file', `No row could be read as a toy.${first}`);
    }
    return { ...reading, sheet, otherSheets: sheets.filter((other) => other !== sheet) };
  });
}

function findSheet(sheets: Sheets, name: string): Sheet {
  const found = sheets.find((sheet) => sheet.name && folded(sheet.name) === folded(name));
  if (found) return found;
  if (sheets[0].name === undefined) refuse('bad-argument', 'Only a workbook has sheets.');
  const names = listed(sheets.map((sheet) => quote(sheet.name)));
  return refuse('bad-argument', `It has no sheet ${quote(name)} with rows in it, only ${names}.`);
}

function mapFlag({ example }: MappingQuestion): string {
  const pairs = Object.entries(example).map(([field, column]) => `${field}=${column ?? 'none'}`);
  return `--map ${pairs.join(' ')}`;
}
