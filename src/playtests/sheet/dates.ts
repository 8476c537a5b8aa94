import { monthIn } from './months.ts';

/** A spreadsheet counts days from here. The range is from 1954 to 2119. */
const SERIAL = { start: Date.UTC(1899, 11, 30), least: 20_000, most: 80_000 };
const DAY_MILLISECONDS = 86_400_000;
const TIME_OF_DAY = /(?:t|\b)\d{1,2}:\d\d.*| \d{1,2}(?:\.\d\d)? ?[ap]m$/;

export interface WrittenDate {
  readonly year?: number;
  /** The day and then the month, unless they are in the order written and could be either. */
  readonly parts: readonly [number, number];
  readonly isAmbiguous: boolean;
  /** What it shows of the order in which its writer puts the two. */
  readonly order?: Order;
}

type Order = 'day-first' | 'month-first';

/** Undefined when it is no date. */
export function dateIn(cell: string): WrittenDate | undefined {
  const text = cell.slice(0, 100).normalize('NFKC').toLowerCase().replace(TIME_OF_DAY, '').trim();
  const serial = /^\d{5}(?:[.,]\d+)?$/.test(text) ? Number.parseInt(text) : 0;
  if (serial >= SERIAL.least && serial <= SERIAL.most) {
    return dateIn(new Date(SERIAL.start + serial * DAY_MILLISECONDS).toISOString());
  }

  const digits = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const numbers = digits.map(Number);
  const [one = 0, two = 0, three] = numbers;
  const named = monthIn(text);
  if (numbers.length > (named ? 2 : 3)) return undefined;
  if (named) return one > 31 ? checked(one, two, named) : checked(numbers[1], one, named);
  if (one > 31) return checked(one, three ?? 0, two);

  // Dots are written only with the day first.
  if (one > 12 || (two <= 12 && /\d\. ?\d/.test(text)))
    return checked(three, one, two, 'day-first');
  if (two > 12) return checked(three, two, one, 'month-first');
  const date = checked(three, one, two);
  return date && { ...date, isAmbiguous: one !== two };
}

function checked(
  written: number | undefined,
  day: number,
  month: number,
  order?: Order,
): WrittenDate | undefined {
  const year = written !== undefined && written < 100 ? 2000 + written : written;
  const date = new Date(Date.UTC(year ?? 2000, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  if (!isReal || (year !== undefined && (year < 1950 || year > 2200))) return undefined;
  return { year, parts: [day, month], isAmbiguous: false, order };
}

/** Makes a function that gives a date as 2026-03-14, if it or the rest of its column settles it. */
export function dateSettler(column: readonly string[]): (date: WrittenDate) => string | undefined {
  const orders = new Set(column.flatMap((cell) => dateIn(cell)?.order ?? []));
  return ({ year, parts, isAmbiguous }) => {
    if (year === undefined || (isAmbiguous && orders.size !== 1)) return undefined;
    const [day, month = 1] = isAmbiguous && orders.has('month-first') ? parts.toReversed() : parts;
    return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
  };
}
