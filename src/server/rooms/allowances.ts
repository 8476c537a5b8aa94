import type { Seat } from '../../engine/game.ts';
import { decline } from '../problem.ts';

/** Who asks for a change. */
export type Member = Seat | 'host';

interface Spent {
  readonly changes: number;
  /** The length of the settings that they stored. */
  readonly text: number;
}

const NOTHING: Spent = { changes: 0, text: 0 };
const FOR_EACH: Spent = { changes: 1000, text: 4_000_000 };
const FOR_ALL_WHO_LEFT: Spent = { changes: 10_000, text: 20_000_000 };

/**
 * Bounds what a room stores besides its game, which always ends. Each member has an allowance of
 * their own, so that none can use up another's. What a game needs in order to go on is free: each
 * such change only undoes or answers one that was paid for.
 */
export class Allowances {
  readonly #spent = new Map<Member, Spent>();
  #byThoseWhoLeft = NOTHING;

  check(member: Member): void {
    if (!isUsedUp(this.#spent.get(member) ?? NOTHING, FOR_EACH)) return;
    decline('too-many', 'You have made as many changes as one room allows. You can still play.');
  }

  checkJoining(): void {
    if (!isUsedUp(this.#byThoseWhoLeft, FOR_ALL_WHO_LEFT)) return;
    decline('too-many', 'Too many people have come and gone in this room. Make a new one.');
  }

  spend(member: Member, text: number): void {
    this.#spent.set(member, sum(this.#spent.get(member), { changes: 1, text }));
  }

  /** Whoever sits there next starts afresh. */
  vacate(seat: Seat, text: number): void {
    const spent = sum(this.#spent.get(seat), { changes: 1, text });
    this.#byThoseWhoLeft = sum(this.#byThoseWhoLeft, spent);
    this.#spent.delete(seat);
  }
}

export function lengthOf(settings: object | undefined): number {
  return settings ? JSON.stringify(settings).length : 0;
}

function sum(one: Spent | undefined, other: Spent): Spent {
  const { changes, text } = one ?? NOTHING;
  return { changes: changes + other.changes, text: text + other.text };
}

function isUsedUp(spent: Spent, most: Spent): boolean {
  return spent.changes >= most.changes || spent.text >= most.text;
}
