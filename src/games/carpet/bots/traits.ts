import { ITEM_EFFECTS, type ItemEffect } from '../../../collection/toy.ts';
import { lowest, withoutLowest, type Bits } from '../../../engine/bits.ts';
import { distance, offLine, type Hex } from '../rules/hex.ts';
import type { Kit } from '../rules/kit.ts';
import { gunReach, moveRange, takeRange } from '../rules/reach.ts';
import { carrying, hasRoom, type CarpetState, type Figure } from '../rules/state.ts';
import { defenceOf, punchOf, type Defence, type Punch } from './volley.ts';
import { carriedWorth, figureWorth, itemWorth } from './worth.ts';

/** A cost that no side can pay. Whole numbers are quicker to work with than Infinity. */
export const NEVER = 1000;
const MOST_REMEMBERED = 4000;

/** What follows from a figure's rank, weapon and items, wherever it stands. */
export interface Traits {
  readonly worth: number;
  /** The worth of its items, and of each item in the game were it to carry that. */
  readonly loot: number;
  readonly itemWorths: readonly number[];
  readonly bestItem: number;
  readonly hasRoom: boolean;
  readonly takeRange: number;
  readonly extraPoints: number;

  readonly punch: Punch;
  readonly defence: Defence;
  readonly woundedDefence: Defence;
  /** In hexes. */
  readonly reach: number;
  readonly needsLine: boolean;

  readonly firstRange: number;
  /** NEVER without a portal. */
  readonly teleportCost: number;
  /** The points that it takes to go each number of hexes. */
  readonly journeys: readonly number[];
}

/** The traits met so far under one set of rules. Bots ask for the same few over and over. */
export class Armoury {
  /** The items of each kind, as a list, which is far quicker to go through. */
  readonly kinds: { readonly kind: ItemEffect; readonly copies: Bits }[] = [];
  readonly #known = new Map<number, Traits>();

  constructor(kit: Kit) {
    for (const kind of ITEM_EFFECTS) this.kinds.push({ kind, copies: kit.copies[kind] });
  }

  /** Leaves out the items in `used`. */
  traitsOf(state: CarpetState, figure: Figure, used: Bits = 0): Traits {
    const items = figure.items & ~used;
    const key = (items << 6) | (figure.role.index << 2) | weaponNumber(figure);
    let traits = this.#known.get(key);
    if (!traits) {
      if (this.#known.size === MOST_REMEMBERED) this.#known.clear();
      traits = workOut({ ...state, used: 0, drive: null }, { ...figure, items });
      this.#known.set(key, traits);
    }
    return traits;
  }
}

function weaponNumber({ weapon }: Figure): number {
  if (weapon === 'melee') return 0;
  return weapon === 'gun' ? 1 : 2;
}

const armouries = new WeakMap<Kit, Armoury>();

export function armouryOf({ kit }: CarpetState): Armoury {
  let armoury = armouries.get(kit);
  if (!armoury) armouries.set(kit, (armoury = new Armoury(kit)));
  return armoury;
}

/** The hexes that a figure must travel to bring a target within reach, if nothing is in the way. */
export function gapBetween(traits: Traits, from: Hex, target: Hex): number {
  if (traits.needsLine) return offLine(from, target);
  return Math.max(0, distance(from, target) - traits.reach);
}

export function journeyCost({ journeys }: Traits, hexes: number): number {
  return journeys[Math.min(hexes, journeys.length - 1)] as number;
}

interface Bearer {
  readonly figure: Figure;
  readonly traits: Traits;
}

/** The most that one of the giver's items would gain in the taker's hands. */
export function passGain(giver: Bearer, taker: Bearer): number {
  let best = 0;
  if (!taker.traits.hasRoom) return best;
  for (let items = giver.figure.items; items !== 0; items = withoutLowest(items)) {
    const item = lowest(items);
    const gain =
      (taker.traits.itemWorths[item] as number) - (giver.traits.itemWorths[item] as number);
    if (gain > best) best = gain;
  }
  return best;
}

function workOut(state: CarpetState, figure: Figure): Traits {
  const { rules, kit } = state;
  const firstRange = moveRange(state, figure);
  const teleportCost = carrying(figure, kit.copies.portal) > 0 ? rules.teleportCost : NEVER;
  const itemWorths = kit.itemIds.map((_, item) => itemWorth(state, item, figure));
  const journeys = [0];
  for (let hexes = 1; hexes < rules.rows + rules.columns; hexes++) {
    const moves = 1 + Math.max(0, Math.ceil((hexes - firstRange) / rules.cardLength));
    journeys.push(Math.min(teleportCost, moves * figure.role.moveCost) | 0);
  }

  return {
    worth: figureWorth(state, figure),
    loot: carriedWorth(state, figure),
    itemWorths,
    bestItem: Math.max(0, ...itemWorths),
    hasRoom: hasRoom(figure),
    takeRange: takeRange(state, figure),
    extraPoints: carrying(figure, kit.copies.clock) * rules.clockBonus,
    punch: punchOf(state, figure),
    defence: defenceOf(state, figure, false),
    woundedDefence: defenceOf(state, figure, true),
    reach: { melee: 1, gun: gunReach(rules), wand: NEVER }[figure.weapon],
    needsLine: figure.weapon === 'wand' && rules.wandSight === 'lines',
    firstRange,
    teleportCost,
    journeys,
  };
}
