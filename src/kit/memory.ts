import type { Seat } from '../engine/game.ts';
import type { Knowledge, Place } from './knowledge.ts';

/** Who sees something, one bit for each seat. Everybody includes the spectators. */
export type Watchers = number;

export const MOST_SEATS = 8;
export const EVERYBODY: Watchers = -1;

export function watcher(viewer: Seat | null): Watchers {
  return 1 << (viewer ?? MOST_SEATS);
}

/** Cards, by index, going from one place to another; or being shown, if the two are the same. */
export interface Sighting {
  readonly cards: readonly number[];
  readonly from: Place;
  readonly to: Place;
  readonly watchers: Watchers;
}

/**
 * Every movement of a card so far, as a list that clones share. Play only adds to it. What a seat
 * knows is worked out when its view is asked for, so a search's playouts never pay for that.
 */
export class Memory {
  readonly #atFirst: (viewer: Seat | null) => Knowledge;
  readonly #last: { readonly sighting: Sighting; readonly earlier: Memory } | null;
  #workedOut: Map<Seat | null, Knowledge> | undefined;

  constructor(
    atFirst: (viewer: Seat | null) => Knowledge,
    last: { readonly sighting: Sighting; readonly earlier: Memory } | null = null,
  ) {
    this.#atFirst = atFirst;
    this.#last = last;
  }

  after(sighting: Sighting): Memory {
    return new Memory(this.#atFirst, { sighting, earlier: this });
  }

  /** The sightings that were added to an earlier memory, latest first. */
  since(earlier: Memory): Sighting[] {
    const sightings: Sighting[] = [];
    if (this === earlier) return sightings;
    for (let last = this.#last; last; last = last.earlier.#last) {
      sightings.push(last.sighting);
      if (last.earlier === earlier) break;
    }
    return sightings;
  }

  /** Shared with later callers, so it must not be changed. */
  knowledgeOf(viewer: Seat | null): Knowledge {
    const news: Sighting[] = [];
    let known = this.#workedOut?.get(viewer);
    if (known) return known;
    for (let last = this.#last; last && !known; last = last.earlier.#last) {
      news.push(last.sighting);
      known = last.earlier.#workedOut?.get(viewer);
    }

    const knowledge = known?.copy() ?? this.#atFirst(viewer);
    for (const { cards, from, to, watchers } of news.reverse()) {
      if (watchers & watcher(viewer)) knowledge.saw(cards, from, to);
      else knowledge.missed(cards.length, from, to);
    }
    (this.#workedOut ??= new Map()).set(viewer, knowledge);
    return knowledge;
  }
}
