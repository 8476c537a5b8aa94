// What a failed query means, and what a player is told about it.
import { setTimeout as sleep } from 'node:timers/promises';
import { isObject } from '../../engine/input.ts';
import type { Problem } from '../../protocol/problems.ts';

/** How long a query waits for a lock that another program holds. */
export const LOCK_PATIENCE_MS = 3000;
const LONGEST_PAUSE_MS = 100;

const ASK_FOR_HELP = 'Tell whoever runs it.';

/** Faults of the whole database, which may pass. */
export const OUTAGES = {
  unreachable: {
    code: 'reconnecting',
    message: 'The server is reconnecting to its database. Try again soon.',
  },
  locked: {
    code: 'reconnecting',
    message: "Another program has locked the server's database. Try again soon.",
  },
  full: {
    code: 'cannot-save',
    message: `The server cannot save, because its disk is full. ${ASK_FOR_HELP}`,
  },
  disk: {
    code: 'cannot-save',
    message: `The server cannot save, because its disk is full or failing. ${ASK_FOR_HELP}`,
  },
  'read-only': {
    code: 'cannot-save',
    message: `The server cannot save, because its database is read-only. ${ASK_FOR_HELP}`,
  },
  refused: {
    code: 'cannot-save',
    message: `The server cannot save, because its database refuses to. ${ASK_FOR_HELP}`,
  },
} as const satisfies Record<string, Problem>;

export type Outage = (typeof OUTAGES)[keyof typeof OUTAGES];

/** `data` lies in the rows of one query: it will never pass, and says nothing of other rooms. */
export type Fault = keyof typeof OUTAGES | 'data';

/** SQLite's result codes and PostgreSQL's SQLSTATEs. The first match counts. */
const FAULTS: readonly (readonly [RegExp, Fault])[] = [
  [/^(SQLITE_(BUSY|LOCKED)|55P03)/, 'locked'],
  [/^(SQLITE_FULL|53100)/, 'full'],
  [/^(SQLITE_IOERR|58030)/, 'disk'],
  [/^(SQLITE_READONLY|25006)/, 'read-only'],
  [/^(SQLITE_(CORRUPT|CONSTRAINT|MISMATCH|TOOBIG)|22|23|54|XX00[12])/, 'data'],
  [/^(SQLITE_|28|3D|3F|42|XX)/, 'refused'],
];

/** A lost connection fails in too many ways to list, so that is whatever has no other meaning. */
export function faultOf(error: unknown): Fault {
  const code = isObject(error) ? String(error.code) : '';
  return FAULTS.find(([codes]) => codes.test(code))?.[1] ?? 'unreachable';
}

/** Tries again while the database is locked. `work` must be all or nothing. */
export async function whenUnlocked<V>(work: () => Promise<V>): Promise<V> {
  const giveUpAt = performance.now() + LOCK_PATIENCE_MS;
  for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      if (faultOf(error) !== 'locked' || performance.now() > giveUpAt) throw error;
    }
    await sleep(pause);
  }
}
