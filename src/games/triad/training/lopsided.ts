import { poolOf } from '../../../collection/pool.ts';
import { STARTER_CHARACTERS } from '../../../collection/starter.ts';
import { HIGHEST_RANK, SIDES, type Toy } from '../../../collection/toy.ts';
import type { Random } from '../../../engine/random.ts';
import type { TriadTypes } from '../rules/index.ts';

const POOL = 10;
const MOST_RAISES = 8;

/** A rank that is raised past the highest stays there. */
function raised(toy: Toy, times: number, random: Random): Toy {
  const stronger = { ...toy, id: `big-${toy.id}` };
  for (let raise = 0; raise < times; raise++) {
    const side = random.pick(SIDES);
    stronger[side] = Math.min(HIGHEST_RANK, (stronger[side] ?? 0) + 1);
  }
  return stronger;
}

/** One seat's toys have a few more ranks each. */
export function lopsided(random: Random): TriadTypes['seat'][] {
  const toys = random.shuffle([...STARTER_CHARACTERS]);
  const times = 1 + random.below(MOST_RAISES);
  const stronger = toys.slice(0, POOL).map((toy) => raised(toy, times, random));
  return random.shuffle([{ pool: poolOf(stronger) }, { pool: poolOf(toys.slice(-POOL)) }]);
}
