import { SIDES, STATS, type Pool, type Toy, type ToyCard } from './toy.ts';

export function poolOf(toys: readonly Toy[]): Pool {
  return Object.fromEntries(toys.map(({ id, ...card }) => [id, card]));
}

export interface MergedPools {
  readonly cards: Pool;
  /** For each pool, its cards' ids in `cards`. */
  readonly ids: readonly (readonly string[])[];
}

/**
 * Puts several seats' pools in one. Different cards under one id get a suffix, but never one that
 * would take another card's id from it.
 */
export function mergePools(pools: readonly Pool[]): MergedPools {
  const cards = new Map<string, ToyCard>();
  const given = new Set(pools.flatMap((pool) => Object.keys(pool)));

  const isFree = (id: string, card: ToyCard): boolean => {
    const held = cards.get(id);
    return held === undefined || sameCard(held, card);
  };
  const suffixed = (id: string, card: ToyCard): string => {
    for (let copy = 2; ; copy++) {
      const candidate = `${id}-${copy}`;
      if (!given.has(candidate) && isFree(candidate, card)) return candidate;
    }
  };

  const ids = pools.map((pool) =>
    Object.entries(pool).map(([id, card]) => {
      const merged = isFree(id, card) ? id : suffixed(id, card);
      cards.set(merged, card);
      return merged;
    }),
  );
  return { cards: Object.fromEntries(cards), ids };
}

const COMPARED = ['name', 'kind', 'element', 'icon', 'madeUp', ...STATS, ...SIDES] as const;

function sameCard(one: ToyCard, other: ToyCard): boolean {
  if (JSON.stringify(one.powers) !== JSON.stringify(other.powers)) return false;
  return COMPARED.every((field) => (one[field] ?? null) === (other[field] ?? null));
}
