import type { Random } from '../engine/random.ts';
import { fault } from './fault.ts';
import type { Doubt, Place } from './knowledge.ts';

interface Guess {
  readonly card: number;
  readonly places: readonly Place[];
  place: Place;
}

/**
 * Puts each doubtful card in one of its places at random, so that every place is exactly filled.
 * `room` is how many more cards each place holds, and is used up.
 */
export function scatter(
  doubts: readonly Doubt[],
  room: number[],
  random: Random,
): { readonly card: number; readonly place: Place }[] {
  const guesses: Guess[] = [];

  /** Frees a slot for a card by moving others along, as in any bipartite matching. */
  const makeRoom = (places: readonly Place[], tried: Set<Place>): Place | undefined => {
    for (const place of random.shuffle(places.filter((other) => !tried.has(other)))) {
      tried.add(place);
      if ((room[place] as number) > 0) return take(room, place);
      for (const guess of random.shuffle(guesses.filter((other) => other.place === place))) {
        const elsewhere = makeRoom(guess.places, tried);
        if (elsewhere === undefined) continue;
        guess.place = elsewhere;
        return place;
      }
    }
    return undefined;
  };

  // The narrowest doubts go first, which is exactly fair when they nest, as most do.
  const narrowestFirst = doubts.toSorted((one, other) => one.places.length - other.places.length);
  for (const { cards, places } of narrowestFirst) {
    for (const card of cards) {
      const place =
        freeSlotIn(places, room, random) ??
        makeRoom(places, new Set()) ??
        fault('No arrangement of the cards agrees with this view.');
      guesses.push({ card, places, place });
    }
  }
  return guesses;
}

function freeSlotIn(places: readonly Place[], room: number[], random: Random): Place | undefined {
  let slots = 0;
  for (const place of places) slots += room[place] as number;
  let slot = random.below(slots);
  for (const place of places) {
    slot -= room[place] as number;
    if (slot < 0) return take(room, place);
  }
  return undefined;
}

function take(room: number[], place: Place): Place {
  room[place] = (room[place] as number) - 1;
  return place;
}
