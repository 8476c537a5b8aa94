// Comparing and copying a game's data. The platforms' own ways do not say where two values differ,
// and refuse a card that has a function among its fields.

import { classOf, quote } from '../engine/words.ts';

type Members = Readonly<Record<string, unknown>>;

export interface Difference {
  /** As in `seats.1.hand`. */
  readonly path: string;
  readonly one: unknown;
  readonly other: unknown;
}

function hasMembers(value: unknown): value is Members {
  return typeof value === 'object' && value !== null;
}

function joined(key: string, path: string): string {
  return path === '' ? key : `${key}.${path}`;
}

/** The first place at which two pieces of plain data differ. */
export function differenceOf(one: unknown, other: unknown): Difference | null {
  if (one === other || Object.is(one, other)) return null;
  if (!hasMembers(one) || !hasMembers(other) || Array.isArray(one) !== Array.isArray(other)) {
    return { path: '', one, other };
  }
  const keys = Object.keys(one);
  for (const key of keys) {
    const inner = differenceOf(one[key], other[key]);
    if (inner) return { ...inner, path: joined(key, inner.path) };
  }
  const hasSameKeys = keys.length === Object.keys(other).length;
  const extra = hasSameKeys ? undefined : Object.keys(other).find((key) => !(key in one));
  if (extra !== undefined) return { path: extra, one: undefined, other: other[extra] };
  return hasSameKeys ? null : { path: '', one, other };
}

export function shown(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (typeof value === 'string') return `"${value.slice(0, 200)}"`;
  return hasMembers(value) ? JSON.stringify(value).slice(0, 200) : quote(value);
}

/** `seats.1.score is 3 in one and 4 in the other` */
export function inWords({ path, one, other }: Difference): string {
  return `${path || 'it'} is ${shown(one)} in one and ${shown(other)} in the other`;
}

/** A deep copy as plain data, in which a Map or a Set is a list. */
export function snapshotOf(value: unknown): unknown {
  if (!hasMembers(value) || Object.isFrozen(value)) return value;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, snapshotOf);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, snapshotOf(inner)]));
}

/** The first value that JSON would change, such as NaN, undefined or a Set. */
export function notJsonIn(value: unknown): { path: string; value: unknown } | null {
  if (!hasMembers(value)) {
    const isPlain = value === null || ['string', 'boolean'].includes(typeof value);
    return isPlain || Number.isFinite(value) ? null : { path: '', value };
  }
  if (!Array.isArray(value) && classOf(value) !== 'Object') return { path: '', value };
  for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const inner = notJsonIn(member);
    if (inner) return { ...inner, path: joined(String(key), inner.path) };
  }
  return null;
}
