import type { Chance, Outcome } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { Random } from '../engine/random.ts';

/** Chance that keeps each move's outcomes, and can be steered without ever refusing. */
export class Luck implements Chance {
  #outcomes: Outcome[] = [];
  #wishes: readonly Outcome[] = [];
  #last: number;
  readonly #random: Random;
  readonly #streak: number;

  /** `streak` is how often a throw repeats the last, which brings up rarities such as five sixes. */
  constructor(random: Random, streak = 0) {
    this.#random = random;
    this.#streak = streak;
    this.#last = random.fraction();
  }

  /** Begins a move, whose outcomes are the wished ones where they can be. It gives their list. */
  begin(wishes: readonly Outcome[] = []): readonly Outcome[] {
    this.#wishes = wishes;
    return (this.#outcomes = []);
  }

  pick<T>(bag: readonly T[], name: (member: T) => Outcome): number {
    const wish = this.#wishes[this.#outcomes.length];
    let index = wish === undefined ? -1 : bag.findIndex((member) => name(member) === wish);
    if (index < 0) {
      if (this.#random.fraction() >= this.#streak) this.#last = this.#random.fraction();
      index = Math.floor(this.#last * bag.length);
    }
    this.#outcomes.push(name(must(bag[index])));
    return index;
  }
}
