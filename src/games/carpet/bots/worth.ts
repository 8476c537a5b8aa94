import type { ItemEffect } from '../../../collection/toy.ts';
import { lowest, withoutLowest } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Item } from '../rules/kit.ts';
import type { CarpetRules } from '../rules/options.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { WEIGHTS, WORTH } from './weights.ts';

/** How big a figure is, by its die and how hard it is to hit: 1 for a plain Normal. */
function statureOf({ role }: Figure): number {
  return (role.die / 6) * (role.hitOn / 4);
}

/** Without its items, and before its weapon's weight. */
export function bodyShape(figure: Figure): number {
  const stature = statureOf(figure);
  return 0.5 + stature * stature;
}

/** How an item's worth varies with the rules and its carrier, before its kind's weight. */
export function itemShape(rules: CarpetRules, kind: ItemEffect, figure: Figure): number {
  const { role, weapon } = figure;
  const bodyguard = Math.sqrt(statureOf(figure));

  switch (kind) {
    case 'armour':
      return rules.armourBonus * bodyguard;
    case 'ward':
    case 'potion':
      return bodyguard * (weapon === 'gun' ? 1.1 : 1);
    case 'blade':
      return rules.bladeBonus * statureOf(figure) * (weapon === 'gun' ? 1.5 : 1);
    case 'clock':
      return rules.clockBonus * (0.8 + role.hitOn / 20);
    case 'portal':
      return ((0.6 + role.die / 15) * 5) / (3 + rules.teleportCost);
    case 'boots':
    case 'vehicle':
      return Math.sqrt(role.moveCost);
    case 'treasure':
      return role.carries > 1 ? 1 : 0;
  }
}

/** What an item would be worth in this figure's hands. */
export function itemWorth({ rules }: CarpetState, item: Item, figure: Figure): number {
  const kind = must(rules.items[item]);
  return WORTH[kind] * itemShape(rules, kind, figure);
}

export function carriedWorth(state: CarpetState, figure: Figure): number {
  let worth = 0;
  for (let items = figure.items; items !== 0; items = withoutLowest(items)) {
    worth += itemWorth(state, lowest(items), figure);
  }
  return worth;
}

/** What its side loses when a figure is removed. */
export function figureWorth(state: CarpetState, figure: Figure): number {
  return WORTH[figure.weapon] * bodyShape(figure) + WEIGHTS.loot * carriedWorth(state, figure);
}
