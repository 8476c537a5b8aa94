import { must } from '../../../engine/errors.ts';
import { attackBonus, chanceOf, numberToHit } from '../rules/combat.ts';
import { COVER } from '../rules/field/furniture.ts';
import { LEAST_BONUS } from '../rules/inventions/traits.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { guardOf, type Guard } from './prowess.ts';

/** What comes of attacking one target until it is removed or the attacks run out. */
export interface Volley {
  readonly removal: number;
  /** The chance that it survives, wounded. */
  readonly wounding: number;
  /** The share of the hits needed that land, counting only the cases where it survives. */
  readonly damage: number;
  /** The attacks made, on average. */
  readonly attacks: number;
}

/** By the number of attacks that can be paid for. */
export type Volleys = readonly Volley[];

const MOST_ATTACKS = 12;
const MOST_HITS = 15;
const MOST_REMEMBERED = 2000;
const DIE_SIZES = 10;
const remembered = new Map<number, Defence>();

/** A figure's die and bonus, as one small number. */
export type Punch = number;

export function punchOf(die: number, bonus: number): Punch {
  return (bonus - LEAST_BONUS) * DIE_SIZES + die / 2 - 1;
}

/** How hard a figure is to remove. Figures that are alike share one, which remembers its odds. */
export class Defence {
  readonly #hitOn: number;
  readonly #needed: number;
  readonly #potions: number;
  readonly #volleys: Volleys[] = [];
  #covered: Defence | undefined;

  constructor(hitOn: number, needed: number, potions: number) {
    this.#hitOn = hitOn;
    this.#needed = needed;
    this.#potions = potions;
  }

  against(punch: Punch, hasCover = false): Volleys {
    if (hasCover) {
      this.#covered ??= new Defence(this.#hitOn + COVER, this.#needed, this.#potions);
      return this.#covered.against(punch);
    }
    return (this.#volleys[punch] ??= this.#workOut(punch));
  }

  #workOut(punch: Punch): Volleys {
    const die = 2 * ((punch % DIE_SIZES) + 1);
    const bonus = Math.floor(punch / DIE_SIZES) + LEAST_BONUS;
    const twoHits = chanceOf(die, bonus, 2 * this.#hitOn);
    const oneHit = chanceOf(die, bonus, this.#hitOn) - twoHits;
    return workOut(oneHit, twoHits, this.#needed, this.#potions);
  }
}

export function defenceOf(hitOn: number, guard: Guard, wounded: boolean): Defence {
  const { wards } = guard;
  const potions = Math.min(MOST_HITS, guard.potions);
  const needed = Math.min(MOST_HITS, wards + (wounded ? 1 : 2) + 2 * potions);

  const key = (hitOn << 8) | (potions << 4) | needed;
  let defence = remembered.get(key);
  if (!defence) {
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    defence = new Defence(hitOn, needed, potions);
    remembered.set(key, defence);
  }
  return defence;
}

export function volleysAt(state: CarpetState, attacker: Figure, target: Figure): Volleys {
  const hitOn = numberToHit(state, target, attacker);
  const punch = punchOf(attacker.role.die, attackBonus(state, attacker, target));
  return defenceOf(hitOn, guardOf(state, target), target.wounded).against(punch);
}

export function volleyOf(volleys: Volleys, attacks: number): Volley {
  return volleys[Math.min(attacks, MOST_ATTACKS)] as Volley;
}

function workOut(oneHit: number, twoHits: number, needed: number, potions: number): Volleys {
  // The chance of each number of hits still being needed.
  let chances = Array.from({ length: needed + 1 }, (_, left): number => (left === needed ? 1 : 0));
  const volleys: Volley[] = [];
  let attacks = 0;
  const isWounded = (left: number): boolean => left % 2 === 1 && left <= 2 * potions + 1;

  while (volleys.length <= MOST_ATTACKS) {
    const removal = must(chances[0]);
    const landed = chances.reduce((sum, chance, left) => sum + chance * (1 - left / needed), 0);
    const wounding = chances.reduce((sum, chance, left) => sum + (isWounded(left) ? chance : 0), 0);
    volleys.push({ removal, wounding, damage: landed - removal, attacks });
    attacks += 1 - removal;

    const next = chances.map(() => 0);
    const add = (left: number, chance: number): void => {
      next[Math.max(0, left)] = must(next[Math.max(0, left)]) + chance;
    };
    chances.forEach((chance, left) => {
      add(left, chance * (1 - oneHit - twoHits));
      add(left - 1, chance * oneHit);
      // A second hit is wasted on a figure that the first removes, or restores by a potion.
      add(left - (isWounded(left) ? 1 : 2), chance * twoHits);
    });
    chances = next;
  }
  return volleys;
}
