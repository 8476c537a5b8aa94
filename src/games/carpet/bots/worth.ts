import { lowest, withoutLowest } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Item } from '../rules/kit.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { WEIGHTS } from './weights.ts';

/** Without its items. */
function bareWorth({ role, weapon }: Figure): number {
  return (WEIGHTS.toughness * role.hitOn) / 4 + WEIGHTS[weapon] * (role.die / 6) * (role.die / 6);
}

/** What an item would be worth in this figure's hands. */
export function itemWorth({ rules }: CarpetState, item: Item, figure: Figure): number {
  const kind = must(rules.items[item]);
  const { role, weapon } = figure;
  const bodyguard = Math.sqrt(bareWorth(figure));

  switch (kind) {
    case 'armour':
      return WEIGHTS.armour * rules.armourBonus * bodyguard;
    case 'ward':
    case 'potion':
      return WEIGHTS[kind] * bodyguard;
    case 'blade':
      return (WEIGHTS.blade * rules.bladeBonus * WEIGHTS[weapon] * role.die) / (6 * WEIGHTS.gun);
    case 'clock':
      return WEIGHTS.clock * rules.clockBonus * (0.8 + role.hitOn / 20);
    case 'portal':
      return (WEIGHTS.portal * role.die * 2) / (6 * Math.max(1, rules.teleportCost));
    case 'boots':
    case 'vehicle':
      return WEIGHTS[kind] * Math.sqrt(role.moveCost);
    case 'treasure':
      return role.carries > 1 ? WEIGHTS.treasure : 0;
  }
}

function carriedWorth(state: CarpetState, figure: Figure): number {
  let worth = 0;
  for (let items = figure.items; items !== 0; items = withoutLowest(items)) {
    worth += itemWorth(state, lowest(items), figure);
  }
  return worth;
}

/** What its side loses when a figure is removed. */
export function figureWorth(state: CarpetState, figure: Figure): number {
  return bareWorth(figure) + WEIGHTS.loot * carriedWorth(state, figure);
}
