import type { ItemEffect } from '../../../collection/toy.ts';
import { has, lowest, membersOf, setOf, withoutLowest, type Bits } from '../../../engine/bits.ts';
import { spentItems } from '../rules/effects.ts';
import { NOWHERE } from '../rules/hex.ts';
import type { Item } from '../rules/kit.ts';
import type { CarpetRules } from '../rules/options.ts';
import type { CarpetState, Figure } from '../rules/state.ts';
import { singleUseItems } from '../rules/turn.ts';
import { appraisalOf } from './appraisal.ts';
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
      return (
        bodyguard * (weapon === 'gun' ? 1.1 : 1) * (rules.savesWork === 'once' ? WEIGHTS.once : 1)
      );
    case 'blade':
      return rules.bladeBonus * statureOf(figure) * (weapon === 'gun' ? 1.5 : 1);
    case 'clock':
      return rules.clockBonus * (0.8 + role.hitOn / 20);
    case 'portal': {
      // One that moves anybody does the same in any hands, and is best in safe ones.
      const use = rules.portalMoves === 'anyone' ? 1.1 + role.hitOn / 20 : 0.6 + role.die / 15;
      return (use * 5) / (3 + rules.teleportCost);
    }
    case 'boots':
    case 'vehicle':
      return Math.sqrt(role.moveCost);
    case 'treasure':
      return role.carries > 1 ? 1 : 0;
  }
}

/** What an item would be worth in this figure's hands. */
export function itemWorth(state: CarpetState, item: Item, figure: Figure): number {
  if (has(junkIn(state), item)) return 0;
  const kind = state.rules.items[item];
  if (kind) return WORTH[kind] * itemShape(state.rules, kind, figure);

  const { likeness, rules, edge, choice, isHeld } = appraisalOf(state, item, figure);
  if (!isHeld) return 0;
  let worth = WEIGHTS.edge * edge * (choice === 'seldom' ? WEIGHTS.once : 1);
  for (const [like, copies] of likeness)
    worth += copies * WORTH[like] * itemShape(rules, like, figure);
  // One that the fight had no use for is meant for some other time, such as a chase.
  if (choice === 'often' && edge === 0) return Math.max(WEIGHTS.untried, worth);
  const isHarmless = choice !== 'never' || (likeness.length === 0 && worth > -WEIGHTS.harmless);
  return Math.max(isHarmless ? WEIGHTS.harmless : 0, worth);
}

/** The items that will never work again: wards and potions, and invented ones on the floor. */
export function junkIn(state: CarpetState): Bits {
  const saves = state.used & state.kit.saves && state.used & singleUseItems(state);
  const spent = spentItems(state, 'game');
  if (spent === 0) return saves;
  return saves | setOf(membersOf(spent).filter((item) => state.floor[item] !== NOWHERE));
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
