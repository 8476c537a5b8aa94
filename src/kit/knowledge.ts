// What one viewer knows of where the cards are. It is worked out only from what that viewer saw,
// so it can leak nothing, and the truth is always one of the arrangements that it allows.

import { fault } from './fault.ts';

export const MOVED_BY_HAND =
  'A pile of cards was changed directly. Use game.move, game.moveAll or game.draw, ' +
  'which keep track of who saw what.';

/** A pile's number among all the piles of a game. */
export type Place = number;

/** A set of places, one bit each. */
type Places = bigint;

/** Cards, by index, each of which lies in one of several places. */
export interface Doubt {
  readonly cards: readonly number[];
  readonly places: readonly Place[];
}

interface Trace {
  readonly card: number;
  readonly places: Places;
}

const only = (place: Place): Places => 1n << BigInt(place);

export class Knowledge {
  /** How many cards each place holds, which is never a secret. */
  readonly counts: number[];
  /** One for each card of the game. */
  #traces: Trace[];

  private constructor(counts: number[], traces: Trace[]) {
    this.counts = counts;
    this.#traces = traces;
  }

  /** `certain` lists the cards that are known to lie in each place. */
  static of(
    counts: readonly number[],
    certain: readonly (readonly number[])[],
    doubts: readonly Doubt[],
  ): Knowledge {
    const groups = [...certain.map((cards, place) => ({ cards, places: [place] })), ...doubts];
    const traces = groups.flatMap((group) => {
      const places = group.places.reduce((set, place) => set | only(place), 0n);
      return group.cards.map((card) => ({ card, places }));
    });
    const knowledge = new Knowledge([...counts], traces);
    for (const place of counts.keys()) knowledge.#deduce(place);
    return knowledge;
  }

  copy(): Knowledge {
    return new Knowledge(this.counts.slice(), this.#traces.slice());
  }

  /** These cards were seen to go from one place to another, or were shown where they lie. */
  saw(cards: readonly number[], from: Place, to: Place): void {
    for (const card of cards) this.#forgetOne(card, only(from));
    for (const card of cards) this.#traces.push({ card, places: only(to) });
    this.#count(cards.length, from, to);
  }

  /** Some cards moved unseen, so whatever may have been in one place may now be in the other. */
  missed(count: number, from: Place, to: Place): void {
    if (from === to) return;
    const [source, target] = [only(from), only(to)];
    this.#traces = this.#traces.map((trace) =>
      trace.places & source ? { card: trace.card, places: trace.places | target } : trace,
    );
    this.#count(count, from, to);
  }

  /** The cards that are known to lie in each place, and the doubts about the rest, both sorted. */
  summary(): { certain: number[][]; doubts: Doubt[] } {
    const groups = new Map<Places, number[]>();
    for (const { card, places } of this.#traces.toSorted((one, other) => one.card - other.card)) {
      const group = groups.get(places);
      if (group) group.push(card);
      else groups.set(places, [card]);
    }
    const all = [...this.counts.keys()];
    const doubts = [...groups]
      .filter(([places]) => !isSingle(places))
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([places, cards]) => ({ cards, places: all.filter((place) => places & only(place)) }));
    return { certain: all.map((place) => groups.get(only(place)) ?? []), doubts };
  }

  /**
   * Any copy that may have been in `source` can be the one that left. So the narrowest trace goes,
   * and the others take over its places.
   */
  #forgetOne(card: number, source: Places): void {
    const fits = (trace: Trace): boolean => trace.card === card && (trace.places & source) !== 0n;
    const copies = this.#traces.filter(fits);
    if (copies.length === 0) fault(MOVED_BY_HAND);
    const gone = copies.reduce((best, trace) => (trace.places & ~best.places ? best : trace));
    this.#traces.splice(this.#traces.indexOf(gone), 1);
    this.#traces = this.#traces.map((trace) =>
      fits(trace) ? { card, places: trace.places | gone.places } : trace,
    );
  }

  #count(moved: number, from: Place, to: Place): void {
    this.counts[from] = (this.counts[from] as number) - moved;
    this.counts[to] = (this.counts[to] as number) + moved;
    this.#deduce(from);
  }

  /** A place whose cards are all known can hold no other, which may settle where those are. */
  #deduce(place: Place): void {
    const here = only(place);
    const known = this.#traces.filter((trace) => trace.places === here).length;
    if (known < (this.counts[place] as number)) return;

    let settled = 0n;
    this.#traces = this.#traces.map((trace) => {
      if (trace.places === here || !(trace.places & here)) return trace;
      const places = trace.places & ~here;
      if (isSingle(places)) settled |= places;
      return { card: trace.card, places };
    });
    if (settled === 0n) return;
    for (const other of this.counts.keys()) if (settled & only(other)) this.#deduce(other);
  }
}

function isSingle(places: Places): boolean {
  return (places & (places - 1n)) === 0n;
}
