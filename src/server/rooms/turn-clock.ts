import type { Seat } from '../../engine/game.ts';
import type { Uptime } from './uptime.ts';

/** About what a table at a steady pace takes over an event. One that takes longer skips ahead. */
const ACTING_MS_PER_EVENT = 1200;
const LONGEST_ACTING_MS = 45_000;
/** After the server was away, a page needs a moment to find it again. */
const LEAST_AFTER_OUTAGE_MS = 5000;

/** Times the question that is being asked, leaving out what is not the player's doing. */
export class TurnClock {
  readonly #uptime: Uptime;
  readonly #wholeMs: number;
  /** For each seat, when its table will have acted out every move so far. */
  readonly #shownAt: number[];
  /** When the mover could first answer. */
  #askedAt = 0;
  /** The clock ran from then, with so much on it. */
  #from = 0;
  #ms = 0;

  /** With null for `seconds`, it never runs out. */
  constructor(seconds: number | null, seats: number, uptime: Uptime) {
    this.#uptime = uptime;
    this.#wholeMs = seconds === null ? Infinity : seconds * 1000;
    this.#shownAt = Array.from({ length: seats }, () => 0);
  }

  /** When it runs out, unless the server is away meanwhile. */
  get dueAt(): number {
    return this.#from + this.#ms;
  }

  restart(time: number): void {
    this.#askedAt = time;
    this.resume(time, this.#wholeMs);
  }

  resume(time: number, msLeft: number): void {
    this.#from = time;
    this.#ms = msLeft;
  }

  /** `events` counts what every seat is shown of the move. */
  moved(time: number, mover: Seat, events: number, next: Seat | null): void {
    for (const [seat, shownAt] of this.#shownAt.entries()) {
      // The mover's table had caught up, or they could not have moved.
      const begins = seat === mover ? time : Math.max(time, shownAt);
      const ends = begins + events * ACTING_MS_PER_EVENT;
      this.#shownAt[seat] = Math.min(ends, time + LONGEST_ACTING_MS);
    }
    this.restart(next === null ? time : (this.#shownAt[next] ?? time));
  }

  msUntilStart(now: number): number {
    return Math.max(0, this.#from - now);
  }

  msLeft(now: number): number {
    const left = Math.max(0, this.#ms - this.#uptime.servedSince(this.#from, now));
    if (!this.wasInterrupted(now)) return left;
    return Math.max(left, LEAST_AFTER_OUTAGE_MS - this.#uptime.awakeFor(now));
  }

  wasInterrupted(now: number): boolean {
    return this.#uptime.servedSince(this.#from, now) < now - this.#from;
  }

  /** How long the mover has been able to answer. */
  msAsked(now: number): number {
    return this.#uptime.servedSince(this.#askedAt, now);
  }
}
