import { must } from '../../../engine/errors.ts';
import type { RatedMove } from '../../../bots/playbook.ts';

/** The first of the items that are worth most. */
export function bestOf<T>(items: readonly T[], worthOf: (item: T) => number): T {
  let best: T | undefined;
  let bestWorth = -Infinity;
  for (const item of items) {
    const worth = worthOf(item);
    if (worth > bestWorth) [best, bestWorth] = [item, worth];
  }
  return must(best);
}

/** Sorts best first. */
export function byChance(one: RatedMove, other: RatedMove): number {
  return other.chance - one.chance;
}
