import { mergePools } from '../collection/pool.ts';
import {
  LARGEST_POOL,
  poolSchema,
  type Pool,
  type ToyCard,
  type ToyKind,
} from '../collection/toy.ts';
import { drawFrom, type Chance, type Witness } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { Starred } from '../engine/head-start.ts';
import { deepFreeze, isObject } from '../engine/input.ts';
import type { Invention } from '../engine/invention.ts';
import type { Rules } from '../engine/options.ts';
import { refusePosition } from '../engine/position.ts';
import { broughtIn } from '../inventions/powers.ts';
import type { Brought } from '../inventions/vocabulary.ts';
import { Catalogue } from './cards.ts';
import { drawStars } from './toy-stars.ts';
import type { Schema } from './zones/zone.ts';

/** What every game shows of a toy. */
export interface Face {
  readonly name: string;
  readonly kind: ToyKind;
  readonly element: string | null;
  /** A name from the game-icons set. */
  readonly icon?: string;
  readonly powers?: readonly Invention[];
  /** The stars that it drew for its owner's head start. Its figures include them. */
  readonly stars?: number;
  /** The id that it had, if stars set it apart from another seat's copy. */
  readonly copyOf?: string;
}

type PoolIds = readonly (readonly string[])[];

/** How events name a card. The rest of it is in the view, under its id. */
export interface NamedCard {
  readonly id: string;
  readonly name: string;
}

const FIGURES = 4;

/** Every seat's pool of toys in one game, where a card is its index. It is public, and fixed. */
export class ToyCatalogue<F extends Face = Face> extends Catalogue<number> {
  /** The toys as they were given. */
  readonly toys: Pool;
  /** Their faces by id, as a view lists them. */
  readonly cards: Readonly<Record<string, F>>;
  readonly faces: readonly F[];
  readonly elements: readonly (string | null)[];
  readonly poolIds: PoolIds;
  readonly brought: readonly Brought[];
  readonly #pools: readonly (readonly number[])[];
  readonly #figures: Int16Array;

  constructor(toys: Pool, cards: Record<string, F>, poolIds: PoolIds, kind: Listing<F>) {
    const ids = kind.sorted ? Object.keys(cards).sort() : Object.keys(cards);
    const faces = ids.map((id) => must(cards[id]));
    const names = faces.map((face) => face.name);
    super([...ids.keys()], ids, names);
    this.toys = toys;
    this.cards = cards;
    this.faces = faces;
    this.elements = faces.map((face) => face.element);
    this.poolIds = poolIds;
    this.brought = broughtIn(toys);
    this.#pools = poolIds.map((pool) => this.withIds(pool));
    this.#figures = Int16Array.from(
      faces.flatMap((face) => kind.figures.map((name) => face[name] as number)),
    );
  }

  override indexOf(card: number): number {
    return card;
  }

  face(card: number): F {
    return this.faces[card] as F;
  }

  /** One of a card's four numbers, by its place in the game's `figures`. */
  figure(card: number, place: number): number {
    return this.#figures[card * FIGURES + place] as number;
  }

  /** The id by which inventions know a card. */
  toyOf(card: number): string {
    return this.face(card).copyOf ?? this.idOf(card);
  }

  named(card: number): NamedCard {
    return { id: this.idOf(card), name: this.nameOf(card) };
  }

  allNamed(cards: readonly number[]): NamedCard[] {
    return cards.map((card) => this.named(card));
  }

  pool(seat: number): readonly number[] {
    return this.#pools[seat] as number[];
  }

  /** Some cards of a seat's pool, at random. */
  dealt(chance: Chance, seat: number, amount: number, seenBy: Witness): number[] {
    const bag = this.pool(seat).slice();
    const idOf = (card: number): string => this.idOf(card);
    const cards: number[] = [];
    while (cards.length < amount) cards.push(drawFrom(chance, bag, idOf, seenBy));
    return cards;
  }
}

interface Listing<F> {
  /** The four numbers of a face that play reads most. */
  readonly figures: readonly (keyof F)[];
  /** Cards are numbered in order of id, and not in the pools' order. */
  readonly sorted?: boolean;
}

/** How one game reads toys. */
interface ToyReading<F, R> extends Listing<F> {
  readonly mostSeats: number;
  faceOf(id: string, toy: ToyCard, rules: R): F;
  /** The one rule that `faceOf` reads, if any. */
  readonly dependsOn?: keyof R;
  /** For a character that can play. */
  withStars(toy: ToyCard, stars: number): ToyCard;
  canPlay(toy: ToyCard): boolean;
  /** For a toy that cannot: completes "In the position, cards.rex …". */
  readonly needs: string;
}

interface Cache<F extends Face> {
  readonly byNextPool: WeakMap<Pool, Cache<F>>;
  readonly byRule: Map<unknown, ToyCatalogue<F>>;
}

interface ToySeat extends Starred {
  readonly pool?: Pool;
}

const NO_TOYS: Pool = {};

/** Cards that players bring from their own toys. Such a game builds its own views. */
export class ToyCards<F extends Face = Face, R extends Rules = Rules> {
  readonly most: number;
  readonly schema: Schema<Pool>;
  readonly #kind: ToyReading<F, R>;
  /** Building a catalogue costs more than playing a game, so games and views share theirs. */
  readonly #byPools: Cache<F> = emptyCache();
  readonly #byCards = new WeakMap<object, ToyCatalogue<F>>();

  constructor(kind: ToyReading<F, R>) {
    this.#kind = kind;
    this.most = LARGEST_POOL * kind.mostSeats;
    this.schema = poolSchema(this.most);
  }

  /** The id of a toy that cannot play, if there is one. */
  unplayableIn(pool: Pool): string | undefined {
    return Object.entries(pool).find(([, toy]) => !this.#kind.canPlay(toy))?.[0];
  }

  forSeats(seats: readonly { readonly pool?: Pool }[], rules: R): ToyCatalogue<F> {
    let cache = this.#byPools;
    for (const { pool = NO_TOYS } of seats) {
      let next = cache.byNextPool.get(pool);
      if (!next) cache.byNextPool.set(pool, (next = emptyCache()));
      cache = next;
    }
    const { dependsOn } = this.#kind;
    const rule = dependsOn && rules[dependsOn];
    let catalogue = cache.byRule.get(rule);
    if (!catalogue) cache.byRule.set(rule, (catalogue = this.#merge(seats, rules)));
    return catalogue;
  }

  /** The same, once the characters of each seat with a head start have drawn their stars. */
  forGame(seats: readonly ToySeat[], rules: R, chance: Chance): ToyCatalogue<F> {
    const plain = this.forSeats(seats, rules);
    if (!seats.some(({ stars }) => stars)) return plain;

    const toys = { ...plain.toys };
    const cards = { ...plain.cards };
    const poolIds = plain.poolIds.map((pool) => [...pool]);
    for (const { seat, place, stars } of drawStars(plain, seats, chance)) {
      const pool = must(poolIds[seat]);
      const id = must(pool[place]);
      const isShared = poolIds.some((other) => other !== pool && other.includes(id));
      const own = isShared ? freeId(id, toys) : id;
      const toy = this.#kind.withStars(must(toys[id]), stars);
      toys[own] = toy;
      cards[own] = {
        ...this.#faceOf(own, { ...toy, name: toy.name || id }, rules),
        stars,
        ...(isShared && { copyOf: id }),
      };
      pool[place] = own;
    }
    return this.#list(toys, deepFreeze(cards), deepFreeze(poolIds));
  }

  /** In a position, every seat's pool is all of the cards. */
  forPosition(pool: Pool, seats: number, rules: R): ToyCatalogue<F> {
    const unplayable = this.unplayableIn(pool);
    if (unplayable !== undefined) refusePosition(`cards.${unplayable}`, this.#kind.needs);
    return this.#merge(
      Array.from({ length: seats }, () => ({ pool })),
      rules,
    );
  }

  /** The powers of the seats' toys, or of a position's. A bad position is refused when it is read. */
  brought(seats: readonly object[], rules: Rules, position: unknown): readonly Brought[] {
    if (position === undefined) return this.forSeats(seats, rules as R).brought;
    return broughtIn(this.schema.safeParse(isObject(position) && position.cards).data ?? NO_TOYS);
  }

  /** The view may have been through JSON. */
  forView(view: {
    readonly cards: Readonly<Record<string, F>>;
    readonly seats: readonly { readonly pool: readonly string[] }[];
  }): ToyCatalogue<F> {
    const { cards, seats } = view;
    return (
      this.#byCards.get(cards) ??
      this.#list(
        cards,
        cards,
        seats.map(({ pool }) => pool),
      )
    );
  }

  #merge(seats: readonly { readonly pool?: Pool }[], rules: R): ToyCatalogue<F> {
    const merged = mergePools(seats.map(({ pool = NO_TOYS }) => pool));
    const faces = Object.entries(merged.cards).map(
      ([id, toy]) => [id, this.#faceOf(id, toy, rules)] as const,
    );
    return this.#list(merged.cards, deepFreeze(Object.fromEntries(faces)), deepFreeze(merged.ids));
  }

  #faceOf(id: string, toy: ToyCard, rules: R): F {
    const face = this.#kind.faceOf(id, toy, rules);
    return toy.powers ? { ...face, powers: toy.powers } : face;
  }

  #list(toys: Pool, cards: Record<string, F>, poolIds: PoolIds): ToyCatalogue<F> {
    const catalogue = new ToyCatalogue(toys, cards, poolIds, this.#kind);
    this.#byCards.set(cards, catalogue);
    return catalogue;
  }
}

function freeId(id: string, toys: Pool): string {
  let copy = 2;
  while (Object.hasOwn(toys, `${id}-${copy}`)) copy++;
  return `${id}-${copy}`;
}

function emptyCache<F extends Face>(): Cache<F> {
  return { byNextPool: new WeakMap(), byRule: new Map() };
}
