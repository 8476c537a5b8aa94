import { STATS, hasStats, type Pool, type Stat, type ToyKind } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { deepFreeze } from '../../../engine/input.ts';
import type { ChallengeRules } from './options.ts';

export const ITEM_ELEMENT = 'adventure';

/** A toy as this game plays it: an item has its stats and its element filled in. */
export interface Card extends Readonly<Record<Stat, number>> {
  readonly id: string;
  readonly name: string;
  readonly kind: ToyKind;
  readonly element: string | null;
  /** A name from the game-icons set. */
  readonly icon?: string;
  /** Its figures are not the ones printed for the real toy. */
  readonly madeUp: boolean;
}

export type Cards = Readonly<Record<string, Card>>;

/** A card's place in the catalogue. Two seats may each hold the same one. */
export type CardIndex = number;

/** A stat's place in `STATS`. */
export type StatIndex = number;

/** Every card of one game, and whose pool it is in. It is public, and never changes. */
export interface Catalogue {
  /** The toys as they were given, for positions. */
  readonly toys: Pool;
  readonly byId: Cards;
  /** In order of id, so that a card's index survives anything that reorders a view's keys. */
  readonly cards: readonly Card[];
  readonly indexes: ReadonlyMap<string, CardIndex>;
  readonly poolIds: readonly (readonly string[])[];
  readonly pools: readonly (readonly CardIndex[])[];
  /** Four to a card: see `statOf`. */
  readonly stats: readonly number[];
}

/** Lets a view lead back to its catalogue, so that dealing from it need not build another. */
const catalogues = new WeakMap<Cards, Catalogue>();

/** The id of a character that lacks a stat, if there is one. */
export function findStatless(toys: Pool): string | undefined {
  return Object.entries(toys).find(([, toy]) => toy.kind !== 'item' && !hasStats(toy))?.[0];
}

export function createCatalogue(
  toys: Pool,
  poolIds: Catalogue['poolIds'],
  rules: ChallengeRules,
): Catalogue {
  const entries = Object.entries(toys).map(([id, toy]): [string, Card] => {
    const isItem = toy.kind === 'item';
    const figure = (stat: Stat): number => (isItem ? rules.itemStat : must(toy[stat]));
    const card: Card = {
      id,
      name: toy.name || id,
      kind: toy.kind ?? 'character',
      element: isItem ? ITEM_ELEMENT : (toy.element ?? null),
      attack: figure('attack'),
      defence: figure('defence'),
      agility: figure('agility'),
      luck: figure('luck'),
      madeUp: !isItem && toy.madeUp === true,
      ...(toy.icon !== undefined && { icon: toy.icon }),
    };
    return [id, card];
  });
  return index(toys, deepFreeze(Object.fromEntries(entries)), deepFreeze(poolIds));
}

/** The catalogue behind a view, which may have been through JSON. */
export function catalogueOf(view: {
  readonly cards: Cards;
  readonly seats: readonly { readonly pool: readonly string[] }[];
}): Catalogue {
  const known = catalogues.get(view.cards);
  if (known) return known;
  const poolIds = view.seats.map((seat) => seat.pool);
  return index(view.cards, view.cards, poolIds);
}

function index(toys: Pool, byId: Cards, poolIds: Catalogue['poolIds']): Catalogue {
  const ids = Object.keys(byId).sort();
  const cards = ids.map((id) => must(byId[id]));
  const indexes = new Map(ids.map((id, place) => [id, place]));
  const pools = poolIds.map((pool) => pool.map((id) => must(indexes.get(id))));
  const stats: number[] = [];
  for (const card of cards) for (const stat of STATS) stats.push(card[stat]);

  const catalogue = { toys, byId, cards, indexes, poolIds, pools, stats };
  catalogues.set(byId, catalogue);
  return catalogue;
}

export function cardAt(catalogue: Catalogue, card: CardIndex): Card {
  return catalogue.cards[card] as Card;
}

export function statOf(catalogue: Catalogue, card: CardIndex, stat: StatIndex): number {
  return catalogue.stats[card * STATS.length + stat] as number;
}

export function isItem(catalogue: Catalogue, card: CardIndex): boolean {
  return cardAt(catalogue, card).kind === 'item';
}

export function statAt(stat: StatIndex): Stat {
  return must(STATS[stat]);
}

export function idsOf(catalogue: Catalogue, cards: readonly CardIndex[]): string[] {
  return cards.map((card) => cardAt(catalogue, card).id);
}

export function indexesOf(catalogue: Catalogue, ids: readonly string[]): CardIndex[] {
  return ids.map((id) => must(catalogue.indexes.get(id)));
}
