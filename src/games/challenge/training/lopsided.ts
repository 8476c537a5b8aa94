import { poolOf } from '../../../collection/pool.ts';
import { STARTER_CHARACTERS, STARTER_ITEMS, STARTER_TOYS } from '../../../collection/starter.ts';
import { STATS, type Toy } from '../../../collection/toy.ts';
import type { Random } from '../../../engine/random.ts';
import type { ChallengeSeat } from '../rules/setup.ts';

const POOL = 8;

function some(toys: readonly Toy[], count: number, random: Random): Toy[] {
  return random.shuffle([...toys]).slice(0, count);
}

function raised(toy: Toy, by: number): Toy {
  if (toy.kind === 'item') return toy;
  const figures = STATS.map((stat): [string, number] => [stat, (toy[stat] ?? 0) + by]);
  return { ...toy, ...Object.fromEntries(figures), id: `big-${toy.id}` };
}

/** Stronger toys, one champion, more items, or a bigger deck. */
function favouredSeat(random: Random): ChallengeSeat {
  const toys = some(STARTER_TOYS, POOL, random);
  const degree = 1 + random.below(3);
  switch (random.below(4)) {
    case 0:
      return { pool: poolOf(toys.map((toy) => raised(toy, 5 * degree))) };
    case 1:
      return { pool: poolOf(toys.map((toy, at) => (at === 0 ? raised(toy, 20 * degree) : toy))) };
    case 2: {
      const items = some(STARTER_ITEMS, 1 + degree, random);
      return { pool: poolOf([...items, ...some(STARTER_CHARACTERS, POOL - items.length, random)]) };
    }
    default:
      return { pool: poolOf(toys), deckSize: 5 + degree };
  }
}

export function lopsided(random: Random): ChallengeSeat[] {
  return random.shuffle([favouredSeat(random), { pool: poolOf(some(STARTER_TOYS, POOL, random)) }]);
}
