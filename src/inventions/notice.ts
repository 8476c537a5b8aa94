import type { Seat } from '../engine/game.ts';

/** Hears that an invention could have acted for a seat, or that it did. */
export type Notice = (id: string, what: 'offered' | 'used', seat: Seat) => void;

let listener: Notice | null = null;

/** Calls `work`, and tells `notice` of what inventions do meanwhile, in any state. */
export function noticing<T>(notice: Notice, work: () => T): T {
  const outer = listener;
  listener = notice;
  try {
    return work();
  } finally {
    listener = outer;
  }
}

export function notice(id: string, what: 'offered' | 'used', seat: Seat): void {
  listener?.(id, what, seat);
}
