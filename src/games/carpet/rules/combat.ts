import { sizeOf } from '../../../engine/bits.ts';
import { carrying, ready, type CarpetState, type Figure } from './state.ts';

/** What one hit does. */
export type Blow = 'warded' | 'felled' | 'restored' | 'removed';

/** What stands between a figure and its removal this turn. */
export interface Guard {
  wards: number;
  wounded: boolean;
  potions: number;
}

export function attackBonus(state: CarpetState, attacker: Figure): number {
  return carrying(attacker, state.kit.copies.blade) * state.rules.bladeBonus;
}

/** The total that hits a figure once. */
export function numberToHit(state: CarpetState, target: Figure): number {
  return target.role.hitOn + carrying(target, state.kit.copies.armour) * state.rules.armourBonus;
}

export function hitsFrom(total: number, hitOn: number): number {
  return Math.min(2, Math.floor(total / hitOn));
}

/** The chance that a die plus a bonus comes to `needed` or more. */
export function chanceOf(die: number, bonus: number, needed: number): number {
  return Math.max(0, Math.min(1, (die + bonus - needed + 1) / die));
}

export function guardOf(state: CarpetState, figure: Figure): Guard {
  const { ward, potion } = state.kit.copies;
  return {
    wards: sizeOf(ready(state, figure, ward)),
    wounded: figure.wounded,
    potions: sizeOf(ready(state, figure, potion)),
  };
}

/** What a roll's hits would do, landing one at a time. */
export function blowsOn(state: CarpetState, target: Figure, hits: number): Blow[] {
  const guard = guardOf(state, target);
  const blows: Blow[] = [];
  for (let hit = 0; hit < hits; hit++) {
    if (guard.wards > 0) {
      guard.wards--;
      blows.push('warded');
    } else if (!guard.wounded) {
      guard.wounded = true;
      blows.push('felled');
    } else {
      blows.push(guard.potions > 0 ? 'restored' : 'removed');
      break;
    }
  }
  return blows;
}
