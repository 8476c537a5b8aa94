import type { Fighter, State } from '../rules/state.ts';
import { hasLastChance } from '../rules/wounds.ts';

/** Roughly the life that a turn gained or lost is worth. */
const LIFE_A_TURN = 0.3;
/** And a star that is still to be used. */
const LIFE_A_STAR = 0.15;

/** The life that must be taken to fell a hero. An invention that steps in at the last counts as one. */
export function toughnessOf(state: State, { life, sheet }: Fighter): number {
  return hasLastChance(state, sheet.seat) ? life + 1 : life;
}

/** Its life for a forecast, with its stars and the turns that it is owed or must miss. */
export function staminaOf(state: State, fighter: Fighter): number {
  const { extraTurns, stars } = fighter;
  return toughnessOf(state, fighter) + LIFE_A_TURN * extraTurns + LIFE_A_STAR * stars;
}
