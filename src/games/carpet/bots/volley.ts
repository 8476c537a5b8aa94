import { must } from '../../../engine/errors.ts';
import { attackBonus, chanceOf, guardOf, numberToHit } from '../rules/combat.ts';
import type { CarpetState, Figure } from '../rules/state.ts';

/** What comes of attacking one target until it is removed or the attacks run out. */
export interface Volley {
  readonly removal: number;
  /** The share of the hits needed that land, counting only the cases where it survives. */
  readonly damage: number;
  /** The attacks made, on average. */
  readonly attacks: number;
}

/** By the number of attacks that can be paid for. */
export type Volleys = readonly Volley[];

const MOST_ATTACKS = 12;
const MOST_HITS = 15;
const MOST_REMEMBERED = 5000;
const remembered = new Map<number, Volleys>();

export function volleyOf(volleys: Volleys, attacks: number): Volley {
  return must(volleys[Math.min(attacks, MOST_ATTACKS)]);
}

export function volleysAt(state: CarpetState, attacker: Figure, target: Figure): Volleys {
  const { die } = attacker.role;
  const bonus = attackBonus(state, attacker);
  const hitOn = numberToHit(state, target);
  const hitting = Math.round(die * chanceOf(die, bonus, hitOn));
  const doubling = Math.round(die * chanceOf(die, bonus, 2 * hitOn));
  const { wards, wounded, potions } = guardOf(state, target);
  const needed = Math.min(MOST_HITS, wards + (wounded ? 1 : 2) + 2 * potions);

  const key = (potions << 19) | (needed << 15) | (die << 10) | (hitting << 5) | doubling;
  let volleys = remembered.get(key);
  if (!volleys) {
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    volleys = workOut((hitting - doubling) / die, doubling / die, needed, potions);
    remembered.set(key, volleys);
  }
  return volleys;
}

function workOut(oneHit: number, twoHits: number, needed: number, potions: number): Volleys {
  // The chance of each number of hits still being needed.
  let chances = Array.from({ length: needed + 1 }, (_, left): number => (left === needed ? 1 : 0));
  const volleys: Volley[] = [];
  let attacks = 0;

  while (volleys.length <= MOST_ATTACKS) {
    const removal = must(chances[0]);
    const landed = chances.reduce((sum, chance, left) => sum + chance * (1 - left / needed), 0);
    volleys.push({ removal, damage: landed - removal, attacks });
    attacks += 1 - removal;

    const next = chances.map(() => 0);
    const add = (left: number, chance: number): void => {
      next[Math.max(0, left)] = must(next[Math.max(0, left)]) + chance;
    };
    chances.forEach((chance, left) => {
      const drinksPotion = left % 2 === 1 && left <= 2 * potions + 1;
      add(left, chance * (1 - oneHit - twoHits));
      add(left - 1, chance * oneHit);
      add(left - (drinksPotion ? 1 : 2), chance * twoHits);
    });
    chances = next;
  }
  return volleys;
}
