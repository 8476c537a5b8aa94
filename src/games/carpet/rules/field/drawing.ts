// A battlefield of somebody's own, and the text that it travels as: "13x25, sofa d8 turn 1, leg g12".

import { refuse } from '../../../../engine/errors.ts';
import { own } from '../../../../engine/input.ts';
import { didYouMean, listed, quote } from '../../../../engine/words.ts';
import { findHex, floorSpan, hexName, MOST_COLUMNS, MOST_ROWS } from '../hex.ts';
import type { FloorSize, Hex } from '../hex.ts';
import { FURNITURE, TURNS, type Furnishing, type FurnitureId } from './furniture.ts';
import { MOST_SIDES } from './layout.ts';

export const MOST_FURNISHINGS = 60;
export const LONGEST_DRAWING = 2000;

export interface Drawing {
  /** The floor that it was drawn on. On a larger one it lies in the middle. */
  readonly size: FloorSize | null;
  /** How many sides it was drawn for. Any number may play on it, if they fit. */
  readonly sides: number;
  readonly furniture: readonly Furnishing[];
  /** By seat, the middle of each starting area that has been moved. */
  readonly starts: ReadonlyMap<number, Hex>;
  /** The middle of the area where items are scattered, if that has been moved. */
  readonly scatter: Hex | null;
  /** By id, the items that always lie in one place. */
  readonly items: ReadonlyMap<string, Hex>;
}

export const BLANK_DRAWING: Drawing = {
  size: null,
  sides: 2,
  furniture: [],
  starts: new Map(),
  scatter: null,
  items: new Map(),
};

const LARGEST_FLOOR = { columns: MOST_COLUMNS, rows: MOST_ROWS };
const KINDS = Object.keys(FURNITURE);

export function writeDrawing({ size, sides, furniture, starts, scatter, items }: Drawing): string {
  const entries = [
    size && `${size.columns}x${size.rows}`,
    `${sides} sides`,
    ...furniture.map(
      ({ kind, at, turn }) => `${kind} ${hexName(at)}${turn ? ` turn ${turn}` : ''}`,
    ),
    ...[...starts].map(([seat, at]) => `side ${seat + 1} ${hexName(at)}`).sort(),
    scatter !== null && `items ${hexName(scatter)}`,
    ...[...items].map(([id, at]) => `item ${id} ${hexName(at)}`).sort(),
  ];
  return entries.filter(Boolean).join(', ');
}

/** Checks untrusted text. Whether it all fits on a floor is for `fieldOf` to say. */
export function readDrawing(text: string): Drawing {
  const entries = text
    .toLowerCase()
    .split(/[,;\n]/)
    .map((entry) => entry.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
  const drawing = entries.reduce(withEntry, BLANK_DRAWING);
  if (drawing.furniture.length > MOST_FURNISHINGS) {
    refuse('too-large', `A battlefield has room for ${MOST_FURNISHINGS} pieces of furniture.`);
  }
  return drawing;
}

function withEntry(drawing: Drawing, entry: string): Drawing {
  const reject = (problem: string): never =>
    refuse('bad-option', `In the battlefield, ${quote(entry)} ${problem}`);
  const hex = (name = ''): Hex =>
    findHex(LARGEST_FLOOR, name) ?? reject(`must name a hex from ${floorSpan(LARGEST_FLOOR)}.`);
  const whole = (digits: string | undefined, least: number, most: number): number =>
    Number(digits) >= least && Number(digits) <= most
      ? Number(digits)
      : reject(`needs a number from ${least} to ${most}, not ${digits}.`);
  const matches = (form: RegExp): string[] | undefined => form.exec(entry)?.slice(1);

  const size = matches(/^(\d+) ?[x×] ?(\d+)$/);
  if (size) {
    const [columns, rows] = [whole(size[0], 3, MOST_COLUMNS), whole(size[1], 7, MOST_ROWS)];
    if (rows % 2 === 0) reject('must have an odd number of rows, so that it has a middle.');
    return { ...drawing, size: { columns, rows } };
  }
  const sides = matches(/^(\d+) sides$/);
  if (sides) return { ...drawing, sides: whole(sides[0], 2, MOST_SIDES) };

  const start = matches(/^side (\d+) (\S+)$/);
  if (start) {
    const seat = whole(start[0], 1, MOST_SIDES) - 1;
    if (drawing.starts.has(seat)) reject('gives that side a second starting area.');
    return { ...drawing, starts: new Map(drawing.starts).set(seat, hex(start[1])) };
  }
  const scatter = matches(/^items (\S+)$/);
  if (scatter && drawing.scatter !== null) reject('gives the items a second area.');
  if (scatter) return { ...drawing, scatter: hex(scatter[0]) };

  const [id, place] = matches(/^item (\S+) (\S+)$/) ?? [];
  if (id !== undefined) {
    if (drawing.items.has(id)) reject('gives that item a second place.');
    return { ...drawing, items: new Map(drawing.items).set(id, hex(place)) };
  }

  const [kind = '', at, turn = '0'] = matches(/^(\S+) (\S+)(?: turn (\d+))?$/) ?? [];
  if (!own(FURNITURE, kind)) {
    const example = `Write furniture as in "book d8 turn 1". The kinds are ${listed(KINDS)}.`;
    reject(`cannot be read.${didYouMean(kind, KINDS)} ${example}`);
  }
  const piece = { kind: kind as FurnitureId, at: hex(at), turn: whole(turn, 0, TURNS - 1) };
  return { ...drawing, furniture: [...drawing.furniture, piece] };
}
