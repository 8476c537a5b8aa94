import { Console } from 'node:console';
import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';
import { createContext, Script } from 'node:vm';
import { GameFault } from '../engine/errors.ts';
import { isObject } from '../engine/input.ts';
import type { Random } from '../engine/random.ts';
import { count } from '../engine/words.ts';

const STDERR = 2;
const CALL = new Script('work()');
const caller = createContext();

/** Results have stdout to themselves. A thread's own stderr would lose its last lines. */
const asides = new Console(
  new Writable({
    write(bytes: Buffer, _encoding, done) {
      writeSync(STDERR, bytes);
      done();
    },
  }),
);

/** Runs a bot's code with a time limit, a seeded `Math.random`, and a console that is stderr. */
export function supervised<V>(work: () => V, random: Random, seconds: number): V {
  const usual = { console, random: Math.random };
  globalThis.console = asides;
  Math.random = () => random.fraction();
  caller.work = work;
  try {
    return CALL.runInContext(caller, { timeout: seconds * 1000, displayErrors: false }) as V;
  } catch (error) {
    if (!isObject(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new GameFault(
      `It was stopped after ${count(seconds, 'second')}. Look for a loop that never ends, ` +
        'or allow it longer with --bot-seconds.',
    );
  } finally {
    globalThis.console = usual.console;
    Math.random = usual.random;
  }
}
