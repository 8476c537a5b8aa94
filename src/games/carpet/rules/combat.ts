import { numberFor } from './effects.ts';
import { coverFrom } from './field/shots.ts';
import { inPlay, type CarpetState, type Figure } from './state.ts';

/** With no target named, what it has against anybody. */
export function attackBonus(state: CarpetState, attacker: Figure, target?: Figure): number {
  return numberFor(state, attacker, state.effects.attack, 0, target);
}

/** The total that hits a figure once. With an attacker named, it counts cover and the top roll. */
export function numberToHit(state: CarpetState, target: Figure, attacker?: Figure): number {
  const hitOn = numberFor(state, target, state.effects.hitOn, target.role.hitOn, attacker);
  if (!attacker || !inPlay(attacker) || !inPlay(target)) return hitOn;
  const needed = hitOn + coverFrom(state.field, attacker.at, target.at);
  if (!state.rules.topRollHits) return needed;
  return withinTopRoll(needed, attacker.role.die + attackBonus(state, attacker, target));
}

/** The total that is needed, where an attacker's highest total always hits. */
export function withinTopRoll(needed: number, highest: number): number {
  return Math.min(needed, Math.max(1, highest));
}

export function hitsFrom(total: number, hitOn: number): number {
  return Math.max(0, Math.min(2, Math.floor(total / hitOn)));
}

/** The chance that a die plus a bonus comes to `needed` or more. */
export function chanceOf(die: number, bonus: number, needed: number): number {
  return Math.max(0, Math.min(1, (die + bonus - needed + 1) / die));
}
