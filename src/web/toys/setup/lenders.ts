import { STARTER_TOYS } from '../../../collection/starter.ts';
import type { Toy } from '../../../collection/toy.ts';
import { toysOf, type Collection } from '../../storage/toys/shelves.ts';

/** Somewhere that a seat's toys can come from. */
export interface Lender {
  readonly id: string;
  readonly label: string;
  readonly toys: readonly Toy[];
}

export const STARTER_SET: Lender = { id: 'starter', label: 'Starter set', toys: STARTER_TOYS };

export function lendersOf(collections: readonly Collection[] = []): Lender[] {
  const stocked = collections.filter(({ toys }) => toys.length > 0);
  return [STARTER_SET, ...stocked.map((each) => ({ ...each, label: toysOf(each) }))];
}

/**
 * Works out whose toys a seat holds, since a seat carries only cards. It may also hold starter
 * toys, to make up the numbers. Where two could have lent them all, `lastChosen` did.
 */
export function lenderOf(
  held: readonly { readonly id: string; readonly name?: string }[],
  lenders: readonly Lender[],
  lastChosen?: string,
): Lender | undefined {
  const notFrom = ({ toys }: Lender, cards = held): typeof held => {
    const names = new Map(toys.map((toy) => [toy.id, toy.name]));
    return cards.filter(({ id, name }) => names.get(id) !== name);
  };
  const own = notFrom(STARTER_SET);
  const able = lenders.filter((lender) => notFrom(lender, own).length === 0);
  return able.find(({ id }) => id === lastChosen) ?? able[0];
}
