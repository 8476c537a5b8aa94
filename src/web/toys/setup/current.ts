import { poolOf } from '../../../collection/pool.ts';
import { measureOf, playableIn, type Team } from '../../../collection/seating.ts';
import { STARTER_CHARACTERS, STARTER_TOYS } from '../../../collection/starter.ts';
import { evenedOut } from '../../../collection/strength.ts';
import { LARGEST_POOL, type Pool, type ToyCard } from '../../../collection/toy.ts';
import type { Game } from '../../../engine/game.ts';
import { isObject, own } from '../../../engine/input.ts';
import type { Rules } from '../../../engine/options.ts';
import { deletedIds } from '../../storage/deleted-ids.ts';
import { lineageOf } from '../../storage/designs.ts';
import { fingerprint, isSameData } from '../../../collection/fingerprint.ts';
import { HEROES, heroSchema, heroShelf, type SavedHero } from '../../storage/heroes.ts';
import { stemOf } from '../../storage/toys/photo-key.ts';
import { collectionShelf } from '../../storage/toys/shelves.ts';
import { isSameCard, tracedToys, wasOnce, type TracedToy } from '../../storage/toys/traced.ts';
import { transact } from '../../storage/transaction.ts';
import { canStart } from './can-start.ts';

// A seat carries copies of its toys and its hero, and nothing to say whose they are. So its owner
// is worked out: the collection that has, or once had, every one of them.

/** A seat's settings, as a form or a started game holds them. */
type Settings = Readonly<Record<string, unknown>>;

interface Owner {
  readonly name?: string;
  readonly toys: readonly TracedToy[];
  /** Also by the id that a toy had before it was given a photo. */
  readonly byId: ReadonlyMap<string, TracedToy>;
  readonly deleted: ReadonlySet<string>;
}

export interface ToyBoxNow {
  readonly owners: readonly Owner[];
  readonly heroes: ReadonlyMap<string, SavedHero>;
  readonly deletedHeroes: readonly string[];
}

const STARTERS = poolOf(STARTER_TOYS);

export function readToyBox(): Promise<ToyBoxNow> {
  return transact(async (transaction) => {
    const collections = await collectionShelf.within(transaction).all();
    const gone = await deletedIds.within(transaction).all();
    const owners = [...new Set([...collections.keys(), ...gone.keys()])].map((id): Owner => {
      const collection = collections.get(id);
      const toys = collection ? tracedToys(id, collection, () => undefined) : [];
      const byId = new Map([
        ...toys.map((traced) => [stemOf(traced.toy.id), traced] as const),
        ...toys.map((traced) => [traced.toy.id, traced] as const),
      ]);
      return { name: collection?.name, toys, byId, deleted: new Set(gone.get(id)?.ids) };
    });
    const heroes = await heroShelf.within(transaction).all();
    return { owners, heroes, deletedHeroes: gone.get(heroShelf.name)?.ids ?? [] };
  }, 'r');
}

/** The seats with their toys and heroes as they are now. Those from elsewhere stay as they were. */
export function withCurrentToys(
  box: ToyBoxNow,
  game: Game,
  rules: Rules,
  seats: readonly Settings[],
): Settings[] {
  switch (game.brings) {
    case 'hero':
      return seats.map((seat) =>
        isObject(seat.hero) ? { ...seat, hero: currentHero(box, seat.hero) } : seat,
      );
    case 'figures':
      return seats.map((seat) =>
        isObject(seat.figures) ? { ...seat, figures: currentTeam(box, seat) } : seat,
      );
    case 'stat-cards':
    case 'ranked-cards':
      return withCurrentPools(box, game, rules, seats);
    default:
      return [...seats];
  }
}

function withCurrentPools(
  box: ToyBoxNow,
  game: Game,
  rules: Rules,
  seats: readonly Settings[],
): Settings[] {
  const scaled = new Set<number>();
  const current = seats.map((seat, place): Settings => {
    const held = Object.entries((seat.pool ?? {}) as Pool);
    const owner = ownerOf(box, held, seat.name);
    if (!owner) return seat;

    if (held.some(([id, card]) => isScaled(owner.byId.get(id), card))) scaled.add(place);
    const canPlay = (pool: Pool): boolean =>
      canStart(game, rules, Array<Settings>(seats.length).fill({ ...seat, pool }));
    return { ...seat, pool: currentPool(game, owner, held, canPlay) };
  });
  if (scaled.size === 0) return current;

  const pools = current.map(({ pool }) => (pool ?? poolOf(STARTER_CHARACTERS)) as Pool);
  const even = evenedOut(pools, measureOf(game));
  return current.map((seat, place) => (scaled.has(place) ? { ...seat, pool: even[place] } : seat));
}

type Held = readonly (readonly [id: string, card: ToyCard])[];

function isStarter([id, card]: Held[number]): boolean {
  const starter = own(STARTERS, id);
  return starter !== undefined && starter.name === card.name;
}

function ownerOf({ owners }: ToyBoxNow, held: Held, seatName: unknown): Owner | undefined {
  const named = held.filter((entry) => !isStarter(entry));
  // A collection may hold edited copies of starter toys, and nothing else.
  const edited = held.filter(([id, card]) => !isSameCard(card, own(STARTERS, id) ?? {}));
  const telling = named.length > 0 ? named : edited;
  if (telling.length === 0) return undefined;

  const likeness = ({ name, byId }: Owner): number => {
    const exact = telling.filter(([id, card]) => {
      const traced = byId.get(id);
      return traced && wasOnce(traced, card);
    });
    return exact.length + (name === seatName ? telling.length : 0);
  };
  return owners
    .filter((owner) => telling.every(([id]) => owner.byId.has(id) || owner.deleted.has(id)))
    .toSorted((one, other) => likeness(other) - likeness(one))[0];
}

function isScaled(traced: TracedToy | undefined, card: ToyCard): boolean {
  return traced !== undefined && card.madeUp === true && !wasOnce(traced, card);
}

/** All the owner's toys that can play, with starter toys to make up the numbers. */
function currentPool(game: Game, owner: Owner, held: Held, canPlay: (pool: Pool) => boolean): Pool {
  const heldIds = new Set(held.map(([id]) => id));
  const heldFirst = [...held.flatMap(([id]) => owner.byId.get(id) ?? []), ...owner.toys];
  const toys = [...new Set(heldFirst)].map(({ toy }) => toy);
  const pool = { ...poolOf(playableIn(game, toys).slice(0, LARGEST_POOL)) };

  const spare = STARTER_CHARACTERS.filter(({ id }) => !own(pool, id)).toSorted(
    (one, other) => Number(heldIds.has(other.id)) - Number(heldIds.has(one.id)),
  );
  for (const { id, ...card } of spare) {
    if (Object.keys(pool).length >= held.length || canPlay(pool)) break;
    pool[id] = card;
  }
  return pool;
}

/** A deleted toy leaves its figure to a starter toy. A weapon that was chosen by hand stays. */
function currentTeam(box: ToyBoxNow, seat: Settings): Settings {
  const figures = Object.entries(seat.figures as Readonly<Record<string, Partial<Team[string]>>>);
  const held = figures.flatMap(([, { toy }]) => (isObject(toy) ? [[toy.id, toy] as const] : []));
  const owner = ownerOf(box, held, seat.name);

  const current = figures.map(([figure, choice]) => {
    const { toy, weapon } = choice;
    if (!owner || !toy || !isObject(toy)) return [figure, choice];
    const now = owner.byId.get(toy.id);
    if (isStarter([toy.id, toy]) && !(now && wasOnce(now, toy))) return [figure, choice];
    if (!now || now.toy.kind === 'item') return [figure, { weapon }];
    return [figure, { toy: now.toy, weapon: weapon === toy.weapon ? now.toy.weapon : weapon }];
  });
  return Object.fromEntries(current) as Settings;
}

/** A deleted hero leaves its seat to luck. Life that was set for this seat alone stays. */
function currentHero({ heroes, deletedHeroes }: ToyBoxNow, held: Settings): unknown {
  const { data: hero } = heroSchema.safeParse(held);
  if (hero?.id === undefined) return held;
  const saved = heroes.get(hero.id);
  if (!saved) return deletedHeroes.includes(hero.id) ? undefined : held;
  if (isSameData(saved.hero, hero)) return held;

  const version = fingerprint(HEROES.contentOf({ format: 1, hero }));
  const isAsDesigned = lineageOf(HEROES, hero.id, saved).versions.includes(version);
  return isAsDesigned ? saved.hero : { ...saved.hero, life: hero.life };
}
