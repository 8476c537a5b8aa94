import * as z from 'zod';
import { must } from '../../engine/errors.ts';
import { timesIn, united } from './multiset.ts';

/** Who a toy, hero or set of rules is, and what it has been, on whichever devices it has lived. */
export interface Lineage {
  /** More than one if two devices each made the same thing, and a backup joined them. */
  readonly ids: readonly string[];
  /** A fingerprint for each edit, with the present one last. */
  readonly versions: readonly string[];
  /** It comes from release 0.1, so its id was worked out, and its earlier edits are unknown. */
  readonly guessed?: boolean;
}

/** Where one copy of something stands to another. In a `clash`, each has what the other lacks. */
export type Standing = 'level' | 'ahead' | 'behind' | 'clash';

const texts = z.array(z.string().max(200)).min(1);

export const lineageSchema: z.ZodType<Lineage> = z.object({
  ids: texts,
  versions: texts,
  guessed: z.boolean().optional(),
});

export function versionOf({ versions }: Lineage): string {
  return must(versions.at(-1));
}

export function withVersion(lineage: Lineage, version: string): Lineage {
  if (versionOf(lineage) === version) return lineage;
  return { ...lineage, versions: [...lineage.versions, version] };
}

export function areRelated(one: Lineage, other: Lineage): boolean {
  return one.ids.some((id) => other.ids.includes(id));
}

export function lineageStanding(arrival: Lineage, here: Lineage): Standing {
  if (versionOf(arrival) === versionOf(here)) return 'level';
  const [isAhead, isBehind] = [hasBeen(arrival, here), hasBeen(here, arrival)];
  if (isAhead === isBehind) return 'clash';
  return isAhead ? 'ahead' : 'behind';
}

/** Counted, because an edit that is undone brings an old fingerprint back as the newest. */
function hasBeen(later: Lineage, earlier: Lineage): boolean {
  const version = versionOf(earlier);
  return timesIn(later.versions, version) >= timesIn(earlier.versions, version);
}

/** `leading`, with all that `other` has been behind it. */
export function joinedLineage(leading: Lineage, other: Lineage): Lineage {
  return {
    ids: united(other.ids, leading.ids),
    versions: united(other.versions, leading.versions),
    ...((leading.guessed ?? other.guessed) && { guessed: true }),
  };
}
