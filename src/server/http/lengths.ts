import { refuse } from '../../engine/errors.ts';
import { printable } from '../../engine/words.ts';

/** Far more than any list or object in a good request has. The largest is a pool of 200 toys. */
const MOST_ENTRIES = 1000;
/** Nothing deeper is ever looked into. */
const DEEPEST = 6;

/** A schema would check every entry of a list before its length, at a great cost. */
export function checkLengths(value: unknown, path: readonly string[] = []): void {
  if (typeof value !== 'object' || value === null || path.length > DEEPEST) return;
  const { length } = Array.isArray(value) ? value : Object.keys(value);
  if (length > MOST_ENTRIES) {
    const where = printable(path.join('.')).slice(0, 120) || 'the whole';
    refuse(
      path[0] === 'seats' ? 'bad-seats' : 'bad-argument',
      `In the body, ${where} has ${length} entries. Nothing may have over ${MOST_ENTRIES}.`,
    );
  }
  for (const member of Object.keys(value)) {
    const inner = (value as Record<string, unknown>)[member];
    if (typeof inner === 'object') checkLengths(inner, [...path, member]);
  }
}
