import { must } from '../../../engine/errors.ts';
import { attackBonus, chanceOf, numberToHit, withinTopRoll } from '../rules/combat.ts';
import { COVER } from '../rules/field/furniture.ts';
import { LEAST_BONUS } from '../rules/inventions/traits.ts';
import type { CarpetRules } from '../rules/options.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { guardOf, NEVER, type Guard } from './prowess.ts';
import { remembered } from './remembered.ts';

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
const known = new Map<number, Defence>();

/** A figure's die and bonus, as one small number. */
export type Punch = number;

export function punchOf(die: number, bonus: number): Punch {
  return (bonus - LEAST_BONUS) * DIE_SIZES + die / 2 - 1;
}

interface Toughness {
  readonly hitOn: number;
  /** Whether the highest face of any die hits it. */
  readonly fearsTopRoll: boolean;
  /** The hits that remove it. */
  readonly needed: number;
  readonly potions: number;
}

/** How hard a figure is to remove. Figures that are alike share one, which remembers its odds. */
export class Defence {
  readonly #toughness: Toughness;
  readonly #volleys: Volleys[] = [];
  #covered: Defence | undefined;

  constructor(toughness: Toughness) {
    this.#toughness = toughness;
  }

  against(punch: Punch, hasCover = false): Volleys {
    if (!hasCover) return (this.#volleys[punch] ??= this.#workOut(punch));
    this.#covered ??= new Defence({ ...this.#toughness, hitOn: this.#toughness.hitOn + COVER });
    return this.#covered.against(punch);
  }

  #workOut(punch: Punch): Volleys {
    const { hitOn, fearsTopRoll, needed, potions } = this.#toughness;
    const die = 2 * ((punch % DIE_SIZES) + 1);
    const bonus = Math.floor(punch / DIE_SIZES) + LEAST_BONUS;
    const total = fearsTopRoll ? withinTopRoll(hitOn, die + bonus) : hitOn;
    const twoHits = chanceOf(die, bonus, 2 * total);
    return workOut(chanceOf(die, bonus, total) - twoHits, twoHits, needed, potions);
  }
}

export function defenceOf(
  rules: CarpetRules,
  hitOn: number,
  guard: Guard,
  wounded: boolean,
): Defence {
  const potions = Math.min(MOST_HITS, guard.potions);
  const needed = Math.min(MOST_HITS, guard.wards + (wounded ? 1 : 2) + 2 * potions);
  const fearsTopRoll = rules.topRollHits && hitOn !== NEVER;

  const key = (hitOn << 9) | (fearsTopRoll ? 1 << 8 : 0) | (potions << 4) | needed;
  if (known.size > MOST_REMEMBERED) known.clear();
  return remembered(known, key, () => new Defence({ hitOn, fearsTopRoll, needed, potions }));
}

export function volleysAt(state: CarpetState, attacker: Figure, target: Figure): Volleys {
  const hitOn = numberToHit(state, target, attacker);
  const punch = punchOf(attacker.role.die, attackBonus(state, attacker, target));
  return defenceOf(state.rules, hitOn, guardOf(state, target), target.wounded).against(punch);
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
