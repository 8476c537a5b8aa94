import * as z from 'zod';
import { refuse } from '../../engine/errors.ts';
import { isObject, readInput } from '../../engine/input.ts';

/** In milliseconds since 1970. Showing a later one throws. */
export const dateSchema = z.number().min(0).max(8.64e15);

/** Checks something stored in a numbered `format`. `what` names it, as in "saved game". */
export function readStored<V>(
  schema: z.ZodType<V>,
  stored: unknown,
  newest: number,
  what: string,
): V {
  if (isObject(stored) && typeof stored.format === 'number' && stored.format > newest) {
    refuse('newer-format', `This ${what} comes from a newer Homebrawl. Update to open it.`);
  }
  return readInput(schema, stored, 'bad-file', `the ${what}`);
}
