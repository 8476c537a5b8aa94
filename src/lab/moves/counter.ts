import type { Move } from '../../engine/game.ts';
import { UNSORTED } from './kinds.ts';
import type { Sorter } from './sorter.ts';

/** What became of one kind of move. */
export interface Uses {
  /** The turns in which it was on offer, and those in which it was used. Set-up is one turn. */
  offered: number;
  used: number;
  /** A turn may use it several times. */
  times: number;
  /** The decisions that offered it beside another kind, and those of them that took it. */
  choices: number;
  chosen: number;
}

export function noUses(): Uses {
  return { offered: 0, used: 0, times: 0, choices: 0, chosen: 0 };
}

/** Both lists are in the order of the kinds. */
export function addUses(all: Uses[], more: readonly Uses[]): void {
  more.forEach((uses, place) => {
    const sum = (all[place] ??= noUses());
    sum.offered += uses.offered;
    sum.used += uses.used;
    sum.times += uses.times;
    sum.choices += uses.choices;
    sum.chosen += uses.chosen;
  });
}

/** Each stamp is the last turn or decision that was counted, so that none is counted twice. */
class Count implements Uses {
  offered = 0;
  used = 0;
  times = 0;
  choices = 0;
  chosen = 0;
  offeredIn = -1;
  usedIn = -1;
  choiceAt = -1;

  offer(turn: number): void {
    if (this.offeredIn !== turn) this.offered++;
    this.offeredIn = turn;
  }

  offerAsChoice(turn: number, decision: number): void {
    if (this.choiceAt === decision) return;
    this.choiceAt = decision;
    this.choices++;
    this.offer(turn);
  }

  use(turn: number): void {
    this.offer(turn);
    if (this.usedIn !== turn) this.used++;
    this.usedIn = turn;
    // What acts by itself has no moves to count.
    this.times = Math.max(this.times, this.used);
  }
}

/** Counts the kinds of move in one game. */
export class UseCounter {
  readonly #sorter: Sorter;
  readonly #counts: Count[];
  #turn = 0;
  #decision = 0;

  constructor(sorter: Sorter) {
    this.#sorter = sorter;
    this.#counts = sorter.kinds.map(() => new Count());
  }

  get uses(): readonly Uses[] {
    return this.#counts;
  }

  /** Whatever is heard from now on belongs to this turn. */
  enter(turn: number): void {
    this.#turn = turn;
  }

  hear(invention: string, what: 'offered' | 'used'): void {
    const count = this.#counts[this.#sorter.placeOfInvention(invention) ?? UNSORTED];
    if (what === 'used') count?.use(this.#turn);
    else count?.offer(this.#turn);
  }

  /** Takes a decision before its move is made. */
  note(state: object, legal: readonly Move[], move: Move): void {
    this.#decision++;
    for (const sort of this.#sorter.sorts) {
      const offered = sort.placesAmong(legal, state);
      const isChoice = offered.length > 1;
      if (isChoice) this.#offerAll(offered);

      const made = sort.placeOf(move, state);
      if (made === UNSORTED) continue;
      const count = this.#counts[made] as Count;
      count.times++;
      count.use(this.#turn);
      if (isChoice) count.chosen++;
    }
  }

  #offerAll(places: readonly number[]): void {
    for (const place of places) {
      if (place === UNSORTED) continue;
      (this.#counts[place] as Count).offerAsChoice(this.#turn, this.#decision);
    }
  }
}
