import { STATS, type Stat } from '../toy.ts';
import { placesOf, type Column, type Mapping } from './columns.ts';
import { fieldOf } from './headings.ts';
import type { Row } from './sheet.ts';
import { numberIn, READERS } from './values.ts';

/** As for rolled stats, so that scaled toys are a fair match for others. */
const LOWEST = 20;
const HIGHEST = 100;
/** Only for a column with more different values than there are steps between those two. */
const TOP = 999;

/** The stat that each of a column's cells becomes. */
export type Scale = ReadonlyMap<string, number>;

export interface Scaling {
  /** Whether any stat's column holds numbers that only scaling would let in. */
  readonly isPossible: boolean;
  readonly scales: ReadonlyMap<Stat, Scale>;
}

/**
 * Turns any measures, such as rivers' lengths, into stats in the same order. Unless `wanted` says,
 * it is done when the user has chosen a column of which a quarter or more does not fit: fewer are
 * taken for slips.
 */
export function scalingOf(
  rows: readonly Row[],
  columns: readonly Column[],
  mapping: Mapping,
  wanted: boolean | undefined,
): Scaling {
  const stats = STATS.flatMap((stat) => {
    const places = placesOf(columns, stat);
    const cells = rows.flatMap(
      (row) => places.map((place) => row.cells[place]).find(Boolean) ?? [],
    );
    const unfit = cells.filter((cell) => READERS[stat].read(cell) === undefined);
    const misfits = unfit.filter((cell) => MEASURE.test(cell)).length;
    const isChosen = mapping[stat] !== undefined && places.length > 0;
    const isBorrowed = isChosen && fieldOf(columns[places[0] ?? 0]?.heading ?? '') !== stat;
    const isDue = isChosen && cells.length > 1 && misfits * 4 >= cells.length;
    return [{ stat, cells, misfits, isBorrowed, isDue }];
  });
  const isPossible = stats.some(({ misfits }) => misfits > 0);
  const isOn = isPossible && (wanted ?? stats.some(({ isDue }) => isDue));
  const scaled = stats.filter(
    ({ misfits, isBorrowed, isDue }) => isOn && (isBorrowed || (wanted ? misfits > 0 : isDue)),
  );
  return { isPossible, scales: new Map(scaled.map(({ stat, cells }) => [stat, scaleOf(cells)])) };
}

/** A number, perhaps in groups of three digits, and perhaps with a unit. */
const MEASURE =
  /^([$€£]? ?)([-+]?\d(?:[\d.,'\s]{0,30}\d)?(?:e[-+]?\d{1,3})?) ?([\p{L}%€°/²³]{0,8})$/iu;

/** Spaces the different values evenly, so that one giant among them does not flatten the rest. */
function scaleOf(cells: readonly string[]): Scale {
  const measures = measuresIn(cells);
  const values = [...new Set(measures.values())].sort((one, other) => one - other);
  const steps = values.length - 1;
  const span = Math.min(Math.max(HIGHEST - LOWEST, steps), TOP - LOWEST);
  const stats = new Map(
    values.map((value, at) => [value, LOWEST + Math.round(span * (steps ? at / steps : 0.5))]),
  );
  return new Map([...measures].map(([cell, value]) => [cell, stats.get(value) ?? LOWEST]));
}

/** A cell in another unit than the column's first is left out, and so gets reported. */
function measuresIn(cells: readonly string[]): Map<string, number> {
  const parsed = cells.flatMap((cell) => {
    const [, currency = '', digits, unit = ''] = MEASURE.exec(cell) ?? [];
    return digits ? [{ cell, digits: digits.replace(/['\s]/g, ''), unit: currency + unit }] : [];
  });
  const usualUnit = parsed.find(({ unit }) => unit)?.unit;
  // "6,400" is thousands, unless the same column has a "6,4".
  const decimalMark = parsed.map(({ digits }) => DECIMAL.exec(digits)?.[0][0]).find(Boolean);

  const measures = new Map<string, number>();
  for (const { cell, digits, unit } of parsed) {
    const plain = digits.replace(/[.,]/g, (mark) => (mark === decimalMark ? '.' : ''));
    const value = /^[-+]?[\d.]+$/.test(plain) ? Number(plain) : numberIn(digits);
    if (value !== undefined && Number.isFinite(value) && (!unit || unit === usualUnit)) {
      measures.set(cell, value);
    }
  }
  return measures;
}

/** A mark that cannot be grouping thousands, with what follows it. */
const DECIMAL = /[.,](?:\d{1,2}|\d{4,})$|(?<=^[-+]?0)[.,]/;
