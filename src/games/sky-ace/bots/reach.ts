import { attackBand } from '../rules/combat.ts';
import type { Band } from '../rules/frequencies.ts';
import {
  attackIndex,
  CENTRE,
  distance,
  squareAt,
  STEPS,
  xOf,
  yOf,
  type Square,
} from '../rules/squares.ts';
import { isEnemy, type Fighter, type State } from '../rules/state.ts';

const REACH = 2;
const WIDTH = 2 * REACH + 1;
const NONE: readonly number[] = [];

/** By the attacker's offset from its target, in reading order. */
const LINES = Array.from({ length: WIDTH * WIDTH }, (_, index) => {
  const from = squareAt((index % WIDTH) - REACH, Math.floor(index / WIDTH) - REACH);
  const stops = STEPS.map((step) => from + step).filter((to) => distance(to, CENTRE) === 1);
  return [...new Set(stops.map((to) => attackIndex(to, CENTRE)))];
});

/** The attacks, as indexes into ATTACKS, that one step on an empty board could bring to bear. */
export function attacksAfterStep(from: Square, target: Square): readonly number[] {
  const right = xOf(from) - xOf(target);
  const down = yOf(from) - yOf(target);
  if (Math.abs(right) > REACH || Math.abs(down) > REACH) return NONE;
  return LINES[(down + REACH) * WIDTH + right + REACH] ?? NONE;
}

/** As a hero's turn begins: the band of the attack that a lone enemy has just had lined up on it. */
export function bandFacing(state: State, hero: Fighter): Band | null {
  const [enemy, another] = state.fighters.filter((other) => isEnemy(hero, other));
  if (!enemy || another || distance(enemy.at, hero.at) > REACH) return null;
  return attackBand(enemy, hero);
}
