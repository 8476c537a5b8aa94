import { ITEM_EFFECTS } from '../../../collection/toy.ts';
import { capitalised, count } from '../../../engine/words.ts';
import { inventedItems, kindLabel, kitOf } from '../rules/kit.ts';
import type { CarpetRules } from '../rules/options.ts';

export function price(points: number): string {
  return points === 0 ? 'free' : count(points, 'point');
}

export function times(amount: number): string {
  return amount === 1 ? 'once' : `${amount} times`;
}

export function kindsInPlay(rules: CarpetRules): string[] {
  const usual = ITEM_EFFECTS.filter((kind) => rules.items.includes(kind));
  return [...usual, ...inventedItems(rules).map(({ id }) => id)];
}

export function kindName(kind: string, rules: CarpetRules): string {
  return capitalised(kindLabel(kind, kitOf(rules).itemNames));
}

/** What an item does on a real floor, short enough for its token. */
export function floorPower(kind: string, rules: CarpetRules): string {
  const period = rules.savesWork === 'once' ? 'game' : 'turn';
  const trip =
    rules.portalMoves === 'anyone' ? 'put any one figure anywhere' : 'go anywhere, alone';
  switch (kind) {
    case 'armour':
      return `The number to hit you is ${rules.armourBonus} higher.`;
    case 'ward':
      return `Once a ${period}, cancel the first hit on you.`;
    case 'blade':
      return `Add ${rules.bladeBonus} to your attack rolls.`;
    case 'boots':
      return 'Once a turn, a move goes one card width further.';
    case 'portal':
      return `Once a turn (${price(rules.teleportCost)}), ${trip}.`;
    case 'treasure':
      return 'Take items from one card length away.';
    case 'clock':
      return `Start each turn with ${count(rules.clockBonus, 'more action point')}.`;
    case 'potion':
      return `Once a ${period}, instead of being removed, stand up unhurt.`;
    case 'vehicle':
      return 'Once a turn, roll a d12 for a move: 7 to 11 goes two cards, 12 goes three.';
    default:
      return 'An invention: see its card.';
  }
}
