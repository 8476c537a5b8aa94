import { fingerprint, isSameData } from '../../collection/fingerprint.ts';
import { freeId } from './ids.ts';
import {
  areRelated,
  joinedLineage,
  lineageStanding,
  withVersion,
  type Lineage,
  type Standing,
} from './lineage.ts';
import type { Shelf } from './shelf.ts';
import type { Transaction } from './transaction.ts';

// Heroes and house rules are designs: each has a place of its own on a shelf, and can be edited.

export interface Design {
  readonly lineage?: Lineage;
}

export interface DesignKind<V extends Design> {
  readonly shelf: Shelf<V>;
  /** What its designer chose: no id and no lineage. */
  readonly contentOf: (design: V) => unknown;
  /** For a design that names its own place on the shelf. */
  readonly at?: (id: string, design: V) => V;
}

/** One that has never been edited is known by its place on the shelf. */
export function lineageOf<V extends Design>(kind: DesignKind<V>, id: string, design: V): Lineage {
  const version = fingerprint(kind.contentOf(design));
  return withVersion(design.lineage ?? { ids: [id], versions: [version] }, version);
}

/** `design`, as the next version of what is stored under `id`. */
export function revised<V extends Design>(
  kind: DesignKind<V>,
  id: string,
  stored: V | undefined,
  design: V,
): V {
  if (!stored) return design;
  const lineage = lineageOf(kind, id, { ...design, lineage: lineageOf(kind, id, stored) });
  return { ...design, lineage };
}

/** Where an arrival ended up, and how it stood to the copy here, if there was one. */
export interface Placed {
  readonly id: string;
  readonly standing: Standing | undefined;
}

/**
 * Each call puts a design on the shelf. A later version replaces an earlier one. After a clash both
 * stay, unless the caller `canJoin` the one here, which then counts as the later.
 */
export async function designAdmitter<V extends Design>(
  kind: DesignKind<V>,
  transaction: Transaction,
): Promise<(id: string, design: V, canJoin?: (here: V) => boolean) => Promise<Placed>> {
  const shelf = kind.shelf.within(transaction);
  const keep = (id: string, design: V, lineage: Lineage): void => {
    const isImplied = isSameData(lineage, lineageOf(kind, id, { ...design, lineage: undefined }));
    const placed = kind.at?.(id, design) ?? design;
    shelf.put(id, { ...placed, lineage: isImplied ? undefined : lineage });
  };
  const unmet = new Set(
    [...(await shelf.all())].map(([id, design]) => ({
      id,
      design,
      lineage: lineageOf(kind, id, design),
    })),
  );

  return async (id, design, canJoin) => {
    const lineage = lineageOf(kind, id, design);
    const all = [...unmet].map((here) => ({
      here,
      standing: lineageStanding(lineage, here.lineage),
    }));
    const related = all.filter(({ here }) => areRelated(lineage, here.lineage));
    const met =
      related.find(({ standing }) => standing === 'level') ??
      related.find(({ standing }) => standing !== 'clash') ??
      related.find(({ here }) => canJoin?.(here.design)) ??
      all.find(({ standing }) => standing === 'level');
    if (!met) {
      const free = await freeId(shelf, id);
      keep(free, design, lineage);
      return { id: free, standing: related[0]?.standing };
    }

    const { here, standing } = met;
    unmet.delete(here);
    if (standing === 'ahead') keep(here.id, design, joinedLineage(lineage, here.lineage));
    else keep(here.id, here.design, joinedLineage(here.lineage, lineage));
    return { id: here.id, standing };
  };
}
