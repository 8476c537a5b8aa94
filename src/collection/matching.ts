import { must } from '../engine/errors.ts';
import { FILE_FIELDS } from './collection-file.ts';
import { nameKey } from './names.ts';
import type { ToyCard } from './toy.ts';

type Named = ToyCard & { readonly name: string };

/** A toy, and its place in its own list. */
type Placed = readonly [place: number, toy: Named];

const DETAILS = FILE_FIELDS.filter((field) => field !== 'name' && field !== 'madeUp');
/** Past this many pairs of namesakes, those that are not the same in every way meet in order. */
const MOST_COMPARED = 900;

/**
 * For each arrival, its place in the collection. Exact names are paired off first, then other
 * spellings. Among namesakes, each meets the one that it is most like.
 */
export function matchByName(
  collection: readonly Named[],
  arrivals: readonly Named[],
): (number | undefined)[] {
  const places: (number | undefined)[] = arrivals.map(() => undefined);
  for (const keyOf of [(name: string): string => name, nameKey]) {
    const taken = new Set(places);
    const free = [...collection.entries()].filter(([place]) => !taken.has(place));
    if (free.length === 0) break;
    const waiting = [...arrivals.entries()].filter(([index]) => places[index] === undefined);
    const kept = grouped(free, (toy) => keyOf(toy.name));
    for (const [key, namesakes] of grouped(waiting, (toy) => keyOf(toy.name))) {
      for (const [index, place] of paired(namesakes, kept.get(key) ?? [])) places[index] = place;
    }
  }
  return places;
}

function grouped(toys: readonly Placed[], keyOf: (toy: Named) => string): Map<string, Placed[]> {
  const groups = new Map<string, Placed[]>();
  for (const placed of toys) {
    const key = keyOf(placed[1]);
    const group = groups.get(key);
    if (group) group.push(placed);
    else groups.set(key, [placed]);
  }
  return groups;
}

/** From each arrival's place to its toy's. */
function paired(arrivals: readonly Placed[], kept: readonly Placed[]): Map<number, number> {
  if (arrivals.length * kept.length > MOST_COMPARED) return pairedInBulk(arrivals, kept);
  const candidates = arrivals.flatMap(([index, arrival]) =>
    kept.map(([place, toy]) => ({ index, place, likeness: likeness(arrival, toy) })),
  );
  const pairs = new Map<number, number>();
  const taken = new Set<number>();
  for (const { index, place } of candidates.sort((one, other) => other.likeness - one.likeness)) {
    if (pairs.has(index) || taken.has(place)) continue;
    pairs.set(index, place);
    taken.add(place);
  }
  return pairs;
}

/** An element or a kind counts for more than a figure, and a near figure for a little. */
function likeness(arrival: Named, toy: Named): number {
  let total = 0;
  for (const field of DETAILS) {
    const [one, other] = [arrival[field], toy[field]];
    if (one === undefined || one === null || other === undefined || other === null) continue;
    if (typeof one !== 'number' || typeof other !== 'number') total += one === other ? 3 : -3;
    else total += one === other ? 1 : -Math.abs(one - other) / (one + other);
  }
  return total;
}

function pairedInBulk(arrivals: readonly Placed[], kept: readonly Placed[]): Map<number, number> {
  const given = DETAILS.filter((field) => arrivals.some(([, toy]) => toy[field] !== undefined));
  const detailsOf = (toy: Named): string => given.map((field) => toy[field]).join();
  const twins = grouped(kept.toReversed(), detailsOf);
  const pairs = new Map<number, number>();
  for (const [index, arrival] of arrivals) {
    const twin = twins.get(detailsOf(arrival))?.pop();
    if (twin) pairs.set(index, twin[0]);
  }
  const taken = new Set(pairs.values());
  const others = kept.filter(([place]) => !taken.has(place)).reverse();
  for (const [index] of arrivals) {
    if (!pairs.has(index) && others.length > 0) pairs.set(index, must(others.pop())[0]);
  }
  return pairs;
}
