import { mergePools } from '../../../collection/pool.ts';
import { ranksOf, type Ranks } from '../../../collection/ranks.ts';
import { SIDES, type Pool, type ToyCard, type ToyKind } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { deepFreeze } from '../../../engine/input.ts';
import { printable } from '../../../engine/words.ts';

export const HAND_SIZE = 5;
/** The chance outcome for a cell without an element. */
export const NO_ELEMENT = 'none';

/** A toy as Triad shows it. */
export interface TriadCard extends Ranks {
  readonly name: string;
  readonly kind: ToyKind;
  readonly element: string | null;
  readonly icon?: string;
  readonly madeUp?: boolean;
}

export type TriadCards = Readonly<Record<string, TriadCard>>;

/** A card's place in its game's catalogue. */
export type Card = number;

/** Both pools, laid out for quick play. It never changes, so states and views share it. */
export interface Catalogue {
  readonly cards: TriadCards;
  readonly ids: readonly string[];
  readonly byId: ReadonlyMap<string, Card>;
  /** Four a card, in the order of SIDES. */
  readonly ranks: Int8Array;
  readonly elements: readonly (string | null)[];
  readonly poolIds: readonly (readonly string[])[];
  readonly pools: readonly (readonly Card[])[];
}

export const NEEDS_RANKS =
  'needs four ranks (top, right, bottom, left) or four stats (attack, defence, agility, luck)';

/** The id of a card that cannot play, if there is one. */
export function unrankedIn(pool: Pool): string | undefined {
  return Object.entries(pool).find(([, card]) => ranksOf(card) === null)?.[0];
}

function triadCardOf(id: string, card: ToyCard): TriadCard {
  const { name, kind = 'character', element = null, icon, madeUp } = card;
  return {
    name: name || id,
    kind,
    ...must(ranksOf(card)),
    element: kind === 'item' || element === NO_ELEMENT ? null : element,
    ...(icon !== undefined && { icon }),
    ...(madeUp !== undefined && { madeUp }),
  };
}

const byCards = new WeakMap<TriadCards, Catalogue>();
const byPools = new WeakMap<Pool, WeakMap<Pool, Catalogue>>();

/** For a game between two checked pools. */
export function catalogueOfPools(first: Pool, second: Pool): Catalogue {
  const rivals = byPools.get(first) ?? new WeakMap<Pool, Catalogue>();
  const known = rivals.get(second);
  if (known) return known;

  const merged = mergePools([first, second]);
  const cards = Object.entries(merged.cards).map(
    ([id, toy]) => [id, triadCardOf(id, toy)] as const,
  );
  const pools = deepFreeze(merged.ids).map((pool) => ({ pool }));
  const catalogue = catalogueOfView({ cards: deepFreeze(Object.fromEntries(cards)), seats: pools });
  byPools.set(first, rivals.set(second, catalogue));
  return catalogue;
}

export function catalogueOfView(view: {
  readonly cards: TriadCards;
  readonly seats: readonly { readonly pool: readonly string[] }[];
}): Catalogue {
  const { cards, seats } = view;
  const known = byCards.get(cards);
  if (known) return known;

  const ids = Object.keys(cards);
  const faces = Object.values(cards);
  const byId = new Map(ids.map((id, card) => [id, card]));
  const catalogue: Catalogue = {
    cards,
    ids,
    byId,
    ranks: Int8Array.from(faces.flatMap((face) => SIDES.map((side) => face[side]))),
    elements: faces.map((face) => face.element),
    poolIds: seats.map(({ pool }) => pool),
    pools: seats.map(({ pool }) => pool.map((id) => must(byId.get(id)))),
  };
  byCards.set(cards, catalogue);
  return catalogue;
}

/** `side` is a place in SIDES. */
export function printedRank(catalogue: Catalogue, card: Card, side: number): number {
  return catalogue.ranks[card * 4 + side] as number;
}

export function idOf(catalogue: Catalogue, card: Card): string {
  return must(catalogue.ids[card]);
}

export function idsOf(catalogue: Catalogue, cards: readonly Card[]): string[] {
  return cards.map((card) => idOf(catalogue, card));
}

/** Fit for a sentence. */
export function nameOf(catalogue: Catalogue, card: Card): string {
  return printable(must(catalogue.cards[idOf(catalogue, card)]).name);
}
