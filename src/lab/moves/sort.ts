import { lowest, membersOf, sizeOf, type Bits } from '../../engine/bits.ts';
import type { Move } from '../../engine/game.ts';
import { UNSORTED, type Sorting } from './kinds.ts';

/** With one more for what is unsorted, they fit in a set of bits. */
const MOST_REMEMBERED_KINDS = 29;

/** One sorting, whose answers are places among all of a game's kinds. */
export class Sort {
  readonly #sorting: Sorting;
  /** By the sorting's own answer, plus 1. */
  readonly #places: readonly number[];
  /** By a move's masked bits: its kind as a set of one, or 0 until it has been asked. */
  readonly #remembered: Int32Array | undefined;
  /** The mask's lowest run of bits, the rest of it, and the gap that is closed between them. */
  readonly #low: Bits;
  readonly #high: Bits;
  readonly #gap: number;
  readonly #lists: (readonly number[] | undefined)[] = [];

  constructor(sorting: Sorting, places: readonly number[]) {
    const { mask = 0, kinds } = sorting;
    this.#sorting = sorting;
    this.#places = [UNSORTED, ...places];
    this.#low = mask & ~(mask + 1);
    this.#high = mask - this.#low;
    this.#gap = this.#high === 0 ? 0 : lowest(this.#high) - sizeOf(this.#low);
    const remembers = sorting.mask !== undefined && kinds.length <= MOST_REMEMBERED_KINDS;
    this.#remembered = remembers ? new Int32Array(this.#keyOf(mask) + 1) : undefined;
  }

  placeOf(move: Move, state: object): number {
    return this.#places[this.#sorting.placeOf(move, state) + 1] as number;
  }

  /** Each place once, with UNSORTED if any move is. A simulation spends much of its time here. */
  placesAmong(moves: readonly Move[], state: object): readonly number[] {
    const remembered = this.#remembered;
    if (!remembered) return this.#askOfEach(moves, state);

    let found = 0;
    for (let at = 0; at < moves.length; at++) {
      const move = moves[at] as Move;
      found |= remembered[this.#keyOf(move)] ||= 1 << (this.#sorting.placeOf(move, state) + 1);
    }
    return (this.#lists[found] ??= this.#placesIn(found));
  }

  #keyOf(move: Move): number {
    return (move & this.#low) | ((move & this.#high) >> this.#gap);
  }

  #askOfEach(moves: readonly Move[], state: object): number[] {
    const places: number[] = [];
    let last: number | undefined;
    for (const move of moves) {
      const place = this.placeOf(move, state);
      if (place !== last && !places.includes(place)) places.push(place);
      last = place;
    }
    return places;
  }

  #placesIn(found: Bits): readonly number[] {
    return membersOf(found).map((answer) => this.#places[answer] as number);
  }
}
