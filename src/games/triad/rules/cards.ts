import { poolOf } from '../../../collection/pool.ts';
import { ranksOf, type Ranks } from '../../../collection/ranks.ts';
import { STARTER_CHARACTERS } from '../../../collection/starter.ts';
import { readPool, SIDES, type Pool } from '../../../collection/toy.ts';
import { must, refuse } from '../../../engine/errors.ts';
import type { SeatData } from '../../../engine/options.ts';
import { count } from '../../../engine/words.ts';
import { ToyCards, type Face, type ToyCatalogue } from '../../../kit/toy-cards.ts';
import { withStars } from './head-starts.ts';

export const HAND_SIZE = 5;
/** The chance outcome for a cell without an element. */
export const NO_ELEMENT = 'none';
export const STARTER_POOL = readPool(poolOf(STARTER_CHARACTERS), 'the starter set');

/** A toy as Triad shows it. */
export interface TriadCard extends Face, Ranks {
  readonly madeUp?: boolean;
}

export type TriadCards = Readonly<Record<string, TriadCard>>;
export type Catalogue = ToyCatalogue<TriadCard>;

/** A card's place in its game's catalogue. */
export type Card = number;

const NEEDS_RANKS =
  'needs four ranks (top, right, bottom, left) or four stats (attack, defence, agility, luck)';

export const TOYS = new ToyCards<TriadCard>({
  mostSeats: 2,
  figures: SIDES,
  withStars,
  canPlay: (toy) => ranksOf(toy) !== null,
  needs: NEEDS_RANKS,
  faceOf: (id, { name, kind = 'character', element = null, icon, madeUp, ...figures }) => ({
    name: name || id,
    kind,
    ...must(ranksOf({ kind, ...figures })),
    element: kind === 'item' || element === NO_ELEMENT ? null : element,
    ...(icon !== undefined && { icon }),
    ...(madeUp !== undefined && { madeUp }),
  }),
});

/** A position keeps the ranks that stars gave, but not the stars. */
export function withoutStars(cards: TriadCards): TriadCards {
  if (!Object.values(cards).some(({ stars }) => stars)) return cards;
  return Object.fromEntries(
    Object.entries(cards).map(([id, { stars: _stars, copyOf: _copyOf, ...card }]) => [id, card]),
  );
}

export const POOL_OPTION: SeatData<Pool> = {
  type: 'data',
  label: 'Pool',
  help: "The cards that this seat's hand comes from. Left out, the starter set's characters.",
  read(input, where) {
    const cards = readPool(input, where);
    const size = Object.keys(cards).length;
    if (size < HAND_SIZE) {
      refuse('bad-seats', `${where} has ${count(size, 'card')}, and a hand needs ${HAND_SIZE}.`);
    }
    const unranked = TOYS.unplayableIn(cards);
    if (unranked !== undefined) refuse('bad-seats', `In ${where}, ${unranked} ${NEEDS_RANKS}.`);
    return cards;
  },
};
