import { expose } from 'comlink';
import { SEARCHED_ROWS } from '../../../collection/import/header.ts';
import {
  openSheets,
  readSheet,
  sourceOf,
  type Mapping,
  type Reading,
  type ReadingChoices,
  type Sheet,
  type Sheets,
} from '../../../collection/import/index.ts';
import { checkFileSize } from '../../../collection/limits.ts';
import type { Source as Origin } from '../../../collection/merge.ts';
import { must } from '../../../engine/errors.ts';
import { openPlaytestSheets } from '../../../playtests/sheet/open.ts';
import { messageOf } from '../../parts/error-message.ts';
import { recall, type RememberedColumns } from './remembered.ts';

/** What is left out is worked out from the file, or remembered. */
export interface Choices extends ReadingChoices {
  readonly sheet: number;
  readonly encoding?: string;
  readonly mapping?: Mapping;
}

export interface Found {
  readonly reading: Reading;
  readonly origin: Origin;
  /** The one that was used, whether it was chosen or remembered. */
  readonly mapping: Mapping;
  readonly isRemembered: boolean;
  readonly sheetNames: readonly string[];
  readonly encoding?: string;
  /** The rows that could be the header. JSON and YAML have none. */
  readonly topRows: readonly { readonly number: number; readonly text: string }[];
}

export type Answer = Found | { readonly refusal: string };

const SHOWN_LETTERS = 40;

/** Each worker is given one source, which it opens again only for another encoding. */
let opened: { readonly encoding?: string; readonly sheets: Promise<Sheets> } | undefined;

async function open(source: File | string, encoding?: string): Promise<Sheets> {
  if (typeof source === 'string') return openSheets(source);
  checkFileSize(source.size);
  return openSheets(new Uint8Array(await source.arrayBuffer()), source.name, encoding);
}

async function read(
  source: File | string,
  choices: Choices,
  memories: ReadonlyMap<string, RememberedColumns>,
): Promise<Answer> {
  try {
    const { encoding } = choices;
    if (!opened || opened.encoding !== encoding)
      opened = { encoding, sheets: open(source, encoding) };
    const sheets = await opened.sheets;
    const sheet = must(sheets[choices.sheet]);
    const recalled = recall(sheet, memories, choices.header);
    const mapping = choices.mapping ?? recalled?.mapping ?? {};
    const header = choices.header ?? recalled?.header;
    return {
      reading: readSheet(sheet, mapping, { header, scale: choices.scale }),
      origin: sourceOf(sheet),
      mapping,
      isRemembered: mapping === recalled?.mapping,
      sheetNames: sheets.map(({ name = '', hidden }) => (hidden ? `${name} (hidden)` : name)),
      encoding: sheet.encoding,
      topRows: (sheet.headings ? [] : sheet.rows.slice(0, SEARCHED_ROWS)).map(
        ({ number, cells }) => ({
          number,
          text: cells.filter(Boolean).join(', ').slice(0, SHOWN_LETTERS),
        }),
      ),
    };
  } catch (error) {
    return { refusal: messageOf(error) };
  }
}

/** Gives the sheets, or why they cannot be opened. */
async function playtestSheets(file: File): Promise<Sheet[] | string> {
  return openPlaytestSheets(new Uint8Array(await file.arrayBuffer()), file.name).catch(messageOf);
}

const reader = { read, playtestSheets };

export type Reader = typeof reader;

expose(reader);
