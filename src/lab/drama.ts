import { must } from '../engine/errors.ts';
import type { Result, Seat } from '../engine/game.ts';
import { scoreOf } from '../engine/results.ts';

/** How far one side's chances must pass another's to lead, so that wobbles do not count. */
const CLEAR_LEAD = 0.1;
/** A side is well behind at this part of an even chance. */
const WELL_BEHIND = 0.5;

/** Follows who is ahead through one game. */
export class Drama {
  leadChanges = 0;
  /** Whether a winner was once well behind. */
  comeback = false;
  #leader: Seat | null = null;
  readonly #wereBehind: boolean[] = [];

  /** Takes each seat's expected score. */
  look(chances: readonly number[]): void {
    const best = Math.max(...chances);
    const toPass = this.#leader === null ? Math.min(...chances) : must(chances[this.#leader]);
    if (best - toPass > CLEAR_LEAD) {
      if (this.#leader !== null) this.leadChanges++;
      this.#leader = chances.indexOf(best);
    }
    const even = chances.reduce((sum, chance) => sum + chance, 0) / chances.length;
    chances.forEach((chance, seat) => {
      if (chance < even * WELL_BEHIND) this.#wereBehind[seat] = true;
    });
  }

  finish(result: Result, seats: number): void {
    if (result.draw) return;
    this.comeback = result.winners.some((seat) => this.#wereBehind[seat]);
    this.look(Array.from({ length: seats }, (_, seat) => scoreOf(result, seat)));
  }
}

/** Takes each seat's expected score at the start of each turn. */
export function dramaOf(chances: readonly (readonly number[])[], result: Result): Drama {
  const drama = new Drama();
  for (const bySeat of chances) drama.look(bySeat);
  drama.finish(result, chances[0]?.length ?? 0);
  return drama;
}
