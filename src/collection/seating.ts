import type { Game } from '../engine/game.ts';
import { isObject } from '../engine/input.ts';
import type { Rules } from '../engine/options.ts';
import type { Random } from '../engine/random.ts';
import { poolOf } from './pool.ts';
import { ranksOf } from './ranks.ts';
import type { Measure } from './strength.ts';
import { hasStats, LARGEST_POOL, type Pool, type Toy, type ToyCard, type Weapon } from './toy.ts';

// How a collection reaches a seat, by what its game says that a player `brings`.

export type Team = Readonly<Record<string, { readonly toy: Toy; readonly weapon?: Weapon }>>;

/** The seat setting that takes toys, if the game has one. */
export function toySettingOf({ brings }: Game): 'pool' | 'figures' | undefined {
  if (brings === 'stat-cards' || brings === 'ranked-cards') return 'pool';
  return brings === 'figures' ? brings : undefined;
}

/** The ids of the toys in a seat's checked settings. */
export function toyIdsOf(seat: object): string[] {
  const { pool = {}, figures = {} } = seat as { pool?: Pool; figures?: Partial<Team> };
  return [...Object.keys(pool), ...Object.values(figures).flatMap((one) => one?.toy?.id ?? [])];
}

export function measureOf({ brings }: Game): Measure {
  return brings === 'stat-cards' ? 'stats' : 'ranks';
}

/** The toys that have the figures that a game needs. */
export function playableIn<T extends ToyCard>({ brings }: Game, toys: readonly T[]): T[] {
  if (brings === 'stat-cards') return toys.filter((toy) => toy.kind === 'item' || hasStats(toy));
  if (brings === 'ranked-cards') return toys.filter((toy) => ranksOf(toy) !== null);
  return [...toys];
}

/** A pool of all the toys, or of as many as a pool holds, drawn at random. */
export function drawPool(toys: readonly Toy[], random: Random): Pool {
  if (toys.length <= LARGEST_POOL) return poolOf(toys);
  const drawn = new Set(random.shuffle([...toys]).slice(0, LARGEST_POOL));
  return poolOf(toys.filter((toy) => drawn.has(toy)));
}

/**
 * Fills the game's own default team from a collection: first toys of the kind that each figure
 * suggests, then any. Figures left over keep their starter toys. `avoided` are a rival's.
 */
export function drawTeam(
  game: Game,
  rules: Rules,
  toys: readonly Toy[],
  random: Random,
  avoided: readonly Toy[] = [],
): Team {
  const [seat] = game.fillSeats?.([{}], rules, random) ?? [];
  const usual = Object.entries(
    isObject(seat) && isObject(seat.figures) ? (seat.figures as Team) : {},
  );
  const box = random.shuffle(toys.filter((toy) => toy.kind !== 'item'));
  const chosen = new Map<string, Toy>();

  const preferences: readonly ((toy: Toy, suggested: Toy) => boolean)[] = [
    (toy, suggested) => toy.kind === suggested.kind && !avoided.includes(toy),
    (toy) => !avoided.includes(toy),
    (toy, suggested) => toy.kind === suggested.kind,
    () => true,
  ];
  for (const suits of preferences) {
    for (const [figure, { toy: suggested }] of usual) {
      const place = chosen.has(figure) ? -1 : box.findIndex((toy) => suits(toy, suggested));
      const [toy] = place < 0 ? [] : box.splice(place, 1);
      if (toy) chosen.set(figure, toy);
    }
  }
  const figures = [...chosen].map(
    ([figure, toy]) => [figure, { toy, ...(toy.weapon && { weapon: toy.weapon }) }] as const,
  );
  return Object.fromEntries(figures);
}
