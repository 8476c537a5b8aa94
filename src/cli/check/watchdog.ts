import { createContext, Script } from 'node:vm';
import { fail } from '../../check/fault.ts';
import type { Watchdog } from '../../check/inspection.ts';

/** Short, since a loop that fills a list for ever would take all the memory in about a second. */
const FIRST_LIMIT_MS = 250;
const GROWTH = 5;
const LONGEST_STALL_MS = 1000;
/** Once a game is known to hang, shrinking it need not wait so long each time. */
const LONGEST_LATER_STALL_MS = 100;
const MOST_BYTES = 100e6;

const CALL = new Script('work()');

/** Runs work under ever longer time limits, until it ends or is seen to be stuck in one call. */
export function createWatchdog(): Watchdog {
  const context = createContext();
  let longestStall = LONGEST_STALL_MS;
  let fedAt = 0;

  function watch<T>(work: () => T): T {
    context.work = work;
    for (let timeout = FIRST_LIMIT_MS; ; timeout *= GROWTH) {
      const [begunAt, cpu, bytes] = [now(), process.cpuUsage(), process.memoryUsage.rss()];
      fedAt = begunAt;
      try {
        return CALL.runInContext(context, { timeout, displayErrors: false }) as T;
      } catch (error) {
        if ((error as { code?: string } | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
          throw error;
      }

      // Only time on a core counts, so that a busy machine does not look like a loop.
      const { user, system } = process.cpuUsage(cpu);
      const stall = Math.min((user + system) / 1000 - (fedAt - begunAt), now() - fedAt);
      const isSwelling = process.memoryUsage.rss() - bytes > MOST_BYTES;
      if (stall < (isSwelling ? LONGEST_LATER_STALL_MS : longestStall)) continue;
      longestStall = LONGEST_LATER_STALL_MS;
      fail(
        'hang',
        "The game's code ran on and on, and was stopped. Look for a loop that never ends.",
      );
    }
  }

  return { watch, feed: () => void (fedAt = now()) };
}

/** In milliseconds. The checks take the other clocks away. */
function now(): number {
  return process.uptime() * 1000;
}
