import { strFromU8, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { refuse } from '../../engine/errors.ts';
import {
  checkCellCount,
  checkColumnCount,
  checkRowCount,
  LARGEST_UNPACKED_BYTES,
} from '../limits.ts';

// The workbook reader has no limits of its own, so it is handed only what has been measured here.

/** Deflate packs at most about 1,000 to 1, so one piece unpacks to some 4 MB. */
const PIECE_BYTES = 4096;
const MOST_PARTS = 2000;
/** A filled cell takes two to four, so this is about 20,000 rows of 40 columns. */
const MOST_ELEMENTS = 2_000_000;

/** Excel's own limit. A row may be formatted that far, with nothing in it. */
const WIDEST_SHEET = 16_384;
/** Of text between two tags. */
const LONGEST_RUN = 20 * 2 ** 20;

const NEEDED = /^xl\/(?!calcChain|pivot|externalLinks).*\.(?:xml|rels)$/i;
const ELEMENT = /<(?:\w{1,20}:)?(\w+)\b([^<>]*)>/g;

/** The parts of a workbook that its cells are in, by path. */
export function partsWithinLimits(bytes: Uint8Array): Record<string, Uint8Array> {
  const countStated = sizeCounter();
  unzipSync(bytes, { filter: (file) => countStated(file.originalSize) });

  return Object.fromEntries([...unpacked(bytes)].map(([name, pieces]) => [name, joined(pieces)]));
}

function sizeCounter(): (size: number) => false {
  let total = 0;
  return (size) => {
    total += size;
    if (total <= LARGEST_UNPACKED_BYTES) return false;
    return refuse('too-large', 'This workbook unpacks to over 100 MB, which is too large.');
  };
}

/** Goes by what the archive really holds, whatever sizes it states. */
function unpacked(bytes: Uint8Array): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  const countSize = sizeCounter();
  const tally: Tally = { elements: 0, linkedCells: 0 };
  // What is thrown inside `ondata` comes back to it as damage, so the work waits until outside.
  const waiting: (() => void)[] = [];

  const unzip = new Unzip((file) => {
    const isNeeded = NEEDED.test(file.name);
    const pieces: Uint8Array[] = [];
    const measure = xmlMeasurer(tally);
    if (isNeeded) parts.set(file.name, pieces);
    file.ondata = (error, data) =>
      void waiting.push(() => {
        if (error && isNeeded) throw error;
        countSize(error ? 0 : data.length);
        if (!isNeeded) return;
        measure(strFromU8(data));
        pieces.push(data);
      });
    file.start();
  });
  unzip.register(UnzipInflate);

  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    unzip.push(bytes.subarray(start, start + PIECE_BYTES));
    for (const work of waiting.splice(0)) work();
    if (parts.size > MOST_PARTS) refuse('too-large', 'This workbook has more than 2,000 parts.');
  }
  return parts;
}

/** What costs the reader time and memory, over all of a workbook's parts. */
interface Tally {
  elements: number;
  linkedCells: number;
}

/** Makes a function that takes one part's text, piece by piece. */
function xmlMeasurer(tally: Tally): (piece: string) => void {
  let rest = '';
  let [rows, cells] = [0, 0];
  let isRowCounted = true;

  return (piece) => {
    const cut = piece.lastIndexOf('<');
    const xml = cut < 0 ? '' : rest + piece.slice(0, cut);
    rest = cut < 0 ? rest + piece : piece.slice(cut);
    if (rest.length > LONGEST_RUN) {
      refuse(
        'too-large',
        'This workbook is too large: it unpacks to over 100 MB, or one value to 20 MB.',
      );
    }
    for (const [, name, attributes = ''] of xml.matchAll(ELEMENT)) {
      if (++tally.elements > MOST_ELEMENTS) {
        refuse('too-large', 'This workbook has over 2 million XML elements. Copy the toys out.');
      }
      if (name === 'row') [isRowCounted, cells] = [false, 0];
      else if (name === 'c' && ++cells > WIDEST_SHEET) checkColumnCount(cells);
      else if (name === 'hyperlink')
        checkCellCount((tally.linkedCells += LINK_COST * areaOf(attributes)));
      else if (!isRowCounted && (name === 'v' || name === 'is') && !attributes.endsWith('/')) {
        isRowCounted = true;
        checkRowCount(++rows);
      }
    }
  };
}

/** The reader makes a cell for each one that a link covers, filled or not. */
const LINK_COST = 4;

function areaOf(attributes: string): number {
  const corners = /\bref=["']\$?([A-Z]+)\$?(\d+):\$?([A-Z]+)\$?(\d+)/.exec(attributes);
  if (!corners) return 1;
  const [, left = '', top, right = '', bottom] = corners;
  const width = columnNumber(right) - columnNumber(left) + 1;
  return Math.abs(width * (Number(bottom) - Number(top) + 1));
}

function columnNumber(letters: string): number {
  return letters.split('').reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}
