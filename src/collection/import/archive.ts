import { strFromU8, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { refuse } from '../../engine/errors.ts';
import { checkCellCount, checkRowCount, LARGEST_UNPACKED_BYTES } from '../limits.ts';

// The workbook reader has no limits of its own, so it is handed only what has been measured here.

/** Deflate packs at most about 1,000 to 1, so one piece unpacks to some 4 MB. */
const PIECE_BYTES = 4096;
const MOST_PARTS = 2000;
/** A filled cell takes two to four, so this is about 20,000 rows of 40 columns. */
const MOST_ELEMENTS = 2_000_000;

const NEEDED =
  /^(?:\[Content_Types\]\.xml|xl\/(?!calcChain|pivot|externalLinks).*\.(?:xml|rels))$/i;
const ELEMENT = /<(?:\w+:)?(\w+)([^<>]*)>/g;

/** The parts of a workbook that its cells are in, by path. */
export function partsWithinLimits(bytes: Uint8Array): Record<string, Uint8Array> {
  const countStated = sizeCounter();
  unzipSync(bytes, { filter: (file) => countStated(file.originalSize) });

  const parts = unpacked(bytes);
  const measure = partMeasurer();
  const files: Record<string, Uint8Array> = {};
  for (const [name, pieces] of parts) {
    measure(pieces);
    files[name] = joined(pieces.splice(0));
  }
  return files;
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
  const count = sizeCounter();
  let arrived = 0;
  let damage: Error | undefined;

  const unzip = new Unzip((file) => {
    const pieces: Uint8Array[] | undefined = NEEDED.test(file.name) ? [] : undefined;
    if (pieces) parts.set(file.name, pieces);
    file.ondata = (error, data) => {
      if (error) return void (damage ??= pieces && error);
      arrived += data.length;
      pieces?.push(data);
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    arrived = 0;
    unzip.push(bytes.subarray(start, start + PIECE_BYTES));
    count(arrived);
    if (parts.size > MOST_PARTS) refuse('too-large', 'This workbook has more than 2,000 parts.');
  }
  if (damage) throw damage;
  return parts;
}

/** Counts what will cost the reader time and memory: elements, filled rows and linked cells. */
function partMeasurer(): (pieces: readonly Uint8Array[]) => void {
  let [elements, linked] = [0, 0];
  return (pieces) => {
    let rows = 0;
    let isRowCounted = true;
    for (const xml of wholeTags(pieces)) {
      for (const [, name, attributes = ''] of xml.matchAll(ELEMENT)) {
        if (++elements > MOST_ELEMENTS) {
          refuse('too-large', 'This workbook has over 2 million XML elements. Copy the toys out.');
        }
        if (name === 'row') isRowCounted = false;
        else if (name === 'hyperlink') checkCellCount((linked += LINK_COST * areaOf(attributes)));
        else if (!isRowCounted && (name === 'v' || name === 'is') && !attributes.endsWith('/')) {
          isRowCounted = true;
          checkRowCount(++rows);
        }
      }
    }
  };
}

/** The pieces as text, cut only where a tag begins. */
function* wholeTags(pieces: readonly Uint8Array[]): Generator<string> {
  let rest = '';
  for (const piece of pieces) {
    const text = strFromU8(piece);
    const last = text.lastIndexOf('<');
    if (last >= 0) yield rest + text.slice(0, last);
    rest = last < 0 ? rest + text : text.slice(last);
  }
  yield rest;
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
