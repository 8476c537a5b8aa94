import { ITEM_EFFECTS, type ItemEffect, type Weapon } from '../../../collection/toy.ts';
import { membersOf, setOf, type Bits } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import { capitalised } from '../../../engine/words.ts';
import { RANKS, type CarpetRules, type Rank } from './options.ts';

/** One place in a team, with its rank's numbers. Both sides have the same places. */
export interface Role {
  /** Its place in the order of deployment. */
  readonly index: number;
  /** As in moves: `boss`, `general1`. */
  readonly id: string;
  readonly rank: Rank;
  /** The rank that may follow it. */
  readonly escorts: Rank | null;
  readonly moveCost: number;
  readonly die: number;
  readonly hitOn: number;
  readonly carries: number;
  readonly defaultWeapon: Weapon;
}

/** An item's place in the `items` option. */
export type Item = number;

/** The figures and items that a set of rules calls for. */
export interface Kit {
  readonly roles: readonly Role[];
  /** As in moves: `armour`, `armour2`. */
  readonly itemIds: readonly string[];
  /** The items of each kind. */
  readonly copies: Readonly<Record<ItemEffect, Bits>>;
}

/** The kinds that lie prone once used. */
export const ONCE_A_TURN: readonly ItemEffect[] = ['ward', 'boots', 'portal', 'potion', 'vehicle'];

const DEFAULT_WEAPONS: Readonly<Record<string, Weapon>> = {
  general1: 'gun',
  normal1: 'gun',
  normal2: 'wand',
};

// A bot rebuilds the state from its view for every move.
const kits = new WeakMap<CarpetRules, Kit>();

export function kitOf(rules: CarpetRules): Kit {
  const kit = kits.get(rules) ?? { roles: rolesOf(rules), ...itemsOf(rules.items) };
  kits.set(rules, kit);
  return kit;
}

export function figureIds(rank: Rank, amount: number): string[] {
  return Array.from({ length: amount }, (_, index) =>
    rank === 'boss' && index === 0 ? rank : `${rank}${index + 1}`,
  );
}

function rolesOf(rules: CarpetRules): Role[] {
  const places = RANKS.flatMap((rank) =>
    figureIds(rank, rules[`${rank}Count`]).map((id) => ({ id, rank })),
  );
  return places.map(({ id, rank }, index) => ({
    index,
    id,
    rank,
    escorts: RANKS[RANKS.indexOf(rank) + 1] ?? null,
    moveCost: rules[`${rank}MoveCost`],
    die: rules[`${rank}Die`],
    hitOn: rules[`${rank}HitOn`],
    carries: rules[`${rank}Carries`],
    defaultWeapon: DEFAULT_WEAPONS[id] ?? 'melee',
  }));
}

function itemsOf(kinds: readonly ItemEffect[]): Pick<Kit, 'itemIds' | 'copies'> {
  const itemIds = kinds.map((kind, item) => {
    const earlier = kinds.slice(0, item).filter((other) => other === kind).length;
    return earlier === 0 ? kind : `${kind}${earlier + 1}`;
  });
  const copies = ITEM_EFFECTS.map((kind) => [
    kind,
    setOf(kinds.flatMap((other, item) => (other === kind ? item : []))),
  ]);
  return { itemIds, copies: Object.fromEntries(copies) as Kit['copies'] };
}

export function itemId(kit: Kit, item: Item): string {
  return must(kit.itemIds[item]);
}

/** In alphabetical order. */
export function itemIds(kit: Kit, items: Bits): string[] {
  return membersOf(items)
    .map((item) => itemId(kit, item))
    .sort();
}

export function itemsNamed(kit: Kit, ids: readonly string[]): Bits {
  return setOf(ids.map((id) => kit.itemIds.indexOf(id)));
}

/** `armour2` is armour. */
export function kindOfItem(id: string): ItemEffect {
  return must(ITEM_EFFECTS.find((kind) => id.startsWith(kind)));
}

/** "General 1" or "Boss". */
export function figureLabel(id: string): string {
  return capitalised(id.replace(/\d+$/, ' $&'));
}

/** "the armour" or "armour 2". */
export function itemLabel(id: string): string {
  return id === kindOfItem(id) ? `the ${id}` : id.replace(/\d+$/, ' $&');
}
