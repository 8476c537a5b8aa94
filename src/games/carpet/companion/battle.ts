// What the files of Carpet Battle's companion have in common.

import { must } from '../../../engine/errors.ts';
import { capitalised } from '../../../engine/words.ts';
import type { Thing } from '../../../inventions/scene.ts';
import { tileId, type Choice } from '../../../web/companion/model/companion.ts';
import type { Entry } from '../../../web/companion/model/entry.ts';
import { tagOf, type CarpetEvent } from '../rules/events.ts';
import { hexAt } from '../rules/hex.ts';
import { itemIcon } from '../rules/item-powers.ts';
import { itemId, itemLabel, type Item } from '../rules/kit.ts';
import { isFree, pieceId, place, type CarpetState, type Figure } from '../rules/state.ts';

export interface Pair {
  readonly attacker: Thing;
  readonly target: Thing;
  readonly inCover: boolean;
}

export interface Floor extends CarpetState {
  /** The last fight, until anything else is done, so that another roll is one tap. */
  pair?: Pair;
}

export type Battle = Entry<Floor, CarpetEvent>;

/** Where an item lies that nobody carries. */
export const ANY_HEX = hexAt(0, 0);

/** Every figure stays at home, as far as the phone knows. */
export function putOnFloor(state: CarpetState, figure: Figure): void {
  const home = must(state.field.homes[figure.seat]);
  place(state, figure, must(home.find((hex) => isFree(state, hex))));
}

export function choiceOf(figure: Figure): Choice {
  return { id: tileId(pieceId(figure)), label: tagOf(figure).name };
}

export function itemChoice({ kit, rules }: CarpetState, item: Item): Choice & { icon: string } {
  const id = itemId(kit, item);
  const icon = itemIcon(must(kit.kinds[item]), rules) ?? 'chest';
  const isInvented = Object.hasOwn(kit.itemNames, id);
  const name = itemLabel(id, kit.itemNames);
  const label = isInvented ? name : capitalised(name.replace(/^the /, ''));
  return { id: `item ${id}`, label, icon, art: { icon } };
}
