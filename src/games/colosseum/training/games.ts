import { houseRules, openingOf } from '../../../bots/fitting/tables.ts';
import { RandomChance } from '../../../engine/chance.ts';
import type { Result } from '../../../engine/game.ts';
import { createRandom, type Random } from '../../../engine/random.ts';
import { playUntil } from '../bots/estimate.ts';
import { colosseum } from '../rules/index.ts';
import type { ColosseumSeat } from '../rules/options.ts';
import type { State } from '../rules/state.ts';

const LOPSIDED = 0.2;
const HOUSE_RULES = 0.35;

/** One seat needs up to three prizes fewer than the other. */
export function lopsided(random: Random): ColosseumSeat[] {
  const fewer = 1 + random.below(3);
  return random.shuffle([{ prizes: fewer }, { prizes: fewer + 1 + random.below(3) }]);
}

/** Most are standard games, since most that people play are. */
export function variedOpening(seed: string): State {
  const random = createRandom(seed, 'table');
  const seats = random.fraction() < LOPSIDED ? lopsided(random) : undefined;
  const table = random.fraction() < HOUSE_RULES ? houseRules(colosseum, random, seats) : { seats };
  return openingOf(colosseum, table, seed);
}

/** `normal` plays both seats, and `look` sees each turn begin. */
export function playByTurns(seed: string, look: (state: State) => void): Result {
  const state = variedOpening(seed);
  const chance = new RandomChance(createRandom(seed, 'luck'));
  for (;;) {
    playUntil(state, state.turnNumber + 1, chance);
    if (state.result) return state.result;
    look(state);
  }
}
