import type { Chance } from '../engine/chance.ts';
import { createRandom, type Random } from '../engine/random.ts';

/** Numbers that are made when first asked for, and are the same ever after. */
class Stream {
  readonly #numbers: number[] = [];
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  at(place: number): number {
    while (this.#numbers.length <= place) this.#numbers.push(this.#random.fraction());
    return this.#numbers[place] as number;
  }
}

/**
 * Luck that several playouts can each use from the start, so that only their moves differ. It is
 * for games whose bags of cards hold small integers, and get no card back until they are replaced.
 *
 * Each seat has its own order of liking for the cards of each bag, and draws the first that is
 * there. So it gets much the same cards, however many the others have drawn meanwhile.
 */
export class SharedLuck {
  readonly #random: Random;
  readonly #others: Stream;
  readonly #likings: Stream[][] = [];

  constructor(random: Random) {
    this.#random = random;
    this.#others = new Stream(random);
  }

  chance(): Chance {
    const bags: (readonly unknown[])[][] = [];
    let others = 0;
    return {
      pick: (bag, _name, seenBy) => {
        if (seenBy < 0) return Math.floor(this.#others.at(others++) * bag.length);
        const met = (bags[seenBy] ??= []);
        if (!met.includes(bag)) met.push(bag);
        const likings = (this.#likings[seenBy] ??= []);
        return favourite(bag, (likings[met.indexOf(bag)] ??= new Stream(this.#random)));
      },
    };
  }
}

function favourite(bag: readonly unknown[], liking: Stream): number {
  let best = 0;
  let most = -1;
  for (let index = 0; index < bag.length; index++) {
    const liked = liking.at(bag[index] as number);
    if (liked <= most) continue;
    best = index;
    most = liked;
  }
  return best;
}

/** The same few runs of luck every time, for an estimate that depends on the position alone. */
export function fixedLuck(runs: number): Chance[] {
  return Array.from({ length: runs }, (_, run) =>
    new SharedLuck(createRandom(run, 'luck')).chance(),
  );
}
