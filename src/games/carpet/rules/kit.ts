import { ITEM_EFFECTS, type Weapon } from '../../../collection/toy.ts';
import { membersOf, only, setOf, type Bits } from '../../../engine/bits.ts';
import { must, refuse } from '../../../engine/errors.ts';
import { own } from '../../../engine/input.ts';
import { inventionsIn, type Invention } from '../../../engine/invention.ts';
import { capitalised, printable, quote } from '../../../engine/words.ts';
import { ITEM_ROWS } from './field/layout.ts';
import { MOST_ITEMS, RANKS, type CarpetRules, type Rank } from './options.ts';

/** What a player has settled for one figure, in place of its rank's. Lengths are the card's. */
export interface OwnNumbers {
  readonly die?: number;
  readonly hitOn?: number;
  /** The lengths of one move. */
  readonly move?: number;
  readonly moveCost?: number;
  /** The lengths that it can hit from, whatever its weapon. */
  readonly range?: number;
}

/** One place in a team, with its numbers. */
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
  /** The card lengths of one move. */
  readonly move: number;
  /** In card lengths. Null leaves it to its weapon. */
  readonly range: number | null;
  readonly defaultWeapon: Weapon;
  /** Those of the numbers above that are not its rank's. */
  readonly own: OwnNumbers | null;
}

export type Counts = Readonly<Partial<Record<`${Rank}Count`, number>>>;

/** An item's place in the scatter: those of the `items` option, and then the invented ones. */
export type Item = number;

/** The names of invented items, by their ids. */
export type ItemNames = Readonly<Record<string, string>>;

/** The holder of an invention that is an item. */
export const ITEM_HOLDER = 'item';

/** The figures and items that a set of rules calls for. */
export interface Kit {
  /** Of a side that has no numbers of its own. */
  readonly roles: readonly Role[];
  /** As in moves: `armour`, `armour2`. */
  readonly itemIds: readonly string[];
  /** For each item, the id of the invention that says what it does. */
  readonly kinds: readonly string[];
  readonly itemNames: ItemNames;
  /** The wards and potions. */
  readonly saves: Bits;
}

/** The items that save their carrier from a hit, or from removal. */
export const SAVES: readonly string[] = ['ward', 'potion'];

const USUAL_ITEM = new RegExp(`^(${ITEM_EFFECTS.join('|')})\\d*$`);

const DEFAULT_WEAPONS: Readonly<Record<string, Weapon>> = {
  general1: 'gun',
  normal1: 'gun',
  normal2: 'wand',
};

// A bot rebuilds the state from its view for every move.
const kits = new WeakMap<CarpetRules, Kit>();

export function kitOf(rules: CarpetRules): Kit {
  const kit = kits.get(rules) ?? { roles: rolesOf(rules), ...itemsOf(rules) };
  kits.set(rules, kit);
  return kit;
}

export function figureIds(rank: Rank, amount: number): string[] {
  return Array.from({ length: amount }, (_, index) =>
    rank === 'boss' && index === 0 ? rank : `${rank}${index + 1}`,
  );
}

export function rolesOf(
  rules: CarpetRules,
  counts: Counts = {},
  ownNumbers: (id: string) => OwnNumbers | null = () => null,
): Role[] {
  const places = RANKS.flatMap((rank) =>
    figureIds(rank, counts[`${rank}Count`] ?? rules[`${rank}Count`]).map((id) => ({
      id,
      rank,
      settled: ownNumbers(id),
    })),
  );
  return places.map(({ id, rank, settled }, index) => ({
    index,
    id,
    rank,
    escorts: RANKS[RANKS.indexOf(rank) + 1] ?? null,
    moveCost: settled?.moveCost ?? rules[`${rank}MoveCost`],
    die: settled?.die ?? rules[`${rank}Die`],
    hitOn: settled?.hitOn ?? rules[`${rank}HitOn`],
    carries: rules[`${rank}Carries`],
    move: settled?.move ?? 1,
    range: settled?.range ?? null,
    defaultWeapon: DEFAULT_WEAPONS[id] ?? 'melee',
    own: settled,
  }));
}

export function inventedItems(rules: CarpetRules): Invention[] {
  return inventionsIn(rules).filter(({ holder }) => holder === ITEM_HOLDER);
}

function itemsOf(rules: CarpetRules): Omit<Kit, 'roles'> {
  const invented = inventedItems(rules);
  const kinds = [...rules.items, ...invented.map(({ id }) => id)];
  const itemIds = kinds.map((kind, item) => {
    const earlier = kinds.slice(0, item).filter((other) => other === kind).length;
    return earlier === 0 ? kind : `${kind}${earlier + 1}`;
  });
  const itemNames = Object.fromEntries(invented.map(({ id, name }) => [id, name]));
  const saves = kinds.flatMap((kind, item) => (SAVES.includes(kind) ? item : []));
  return { itemIds, kinds, itemNames, saves: setOf(saves) };
}

export function checkInventedItems(rules: CarpetRules): void {
  const most = Math.min(MOST_ITEMS, ITEM_ROWS * rules.columns);
  inventedItems(rules).forEach(({ id, name }, earlier) => {
    if (USUAL_ITEM.test(id)) {
      const clash = `has the id "${id}", which belongs to the game’s own ${kindOfItem(id)}`;
      refuse('bad-invention', `The item ${quote(name)} ${clash}. Choose another.`);
    }
    if (rules.items.length + earlier >= most) {
      const limit = `This floor has room for ${most} items, so ${quote(name)} is one too many`;
      refuse('too-large', `${limit}. Take an item out of the rules.`);
    }
  });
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

/** What an event about these items needs beside their ids: nothing, unless one is invented. */
export function itemsTold(kit: Kit, items: Bits): { readonly itemNames?: ItemNames } {
  const invented = itemIds(kit, items).filter((id) => !USUAL_ITEM.test(id));
  if (invented.length === 0) return {};
  return { itemNames: Object.fromEntries(invented.map((id) => [id, must(kit.itemNames[id])])) };
}

export function itemTold(kit: Kit, item: Item): { item: string; itemNames?: ItemNames } {
  return { item: itemId(kit, item), ...itemsTold(kit, only(item)) };
}

/** `armour2` is armour. An invented item is its own kind. */
export function kindOfItem(id: string): string {
  return USUAL_ITEM.exec(id)?.[1] ?? id;
}

/** "General 1" or "Boss". */
export function figureLabel(id: string): string {
  return capitalised(id.replace(/\d+$/, ' $&'));
}

/** "the armour" or "armour 2", or an invented item's own name. */
export function itemLabel(id: string, names: ItemNames = {}): string {
  if (!USUAL_ITEM.test(id)) return printable(own(names, id) ?? id);
  return id === kindOfItem(id) ? `the ${id}` : id.replace(/\d+$/, ' $&');
}

/** "ward", or an invented item's own name. */
export function kindLabel(id: string, names: ItemNames): string {
  return printable(own(names, id) ?? kindOfItem(id));
}
