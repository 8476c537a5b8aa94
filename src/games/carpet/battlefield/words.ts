// The editor's words, for a child: none names a hex.

import { capitalised, count } from '../../../engine/words.ts';
import type { Fault } from '../rules/field/faults.ts';
import { FURNITURE, type FurnitureId } from '../rules/field/furniture.ts';
import { NOWHERE } from '../rules/hex.ts';
import { kindLabel, kitOf, type CarpetRules } from '../rules/index.ts';
import type { Thing } from './things.ts';

export function effectOf(kind: FurnitureId): string {
  const { blocksMoving, blocksShooting, cover } = FURNITURE[kind];
  if (kind === 'table') return 'Legs stop everything';
  if (cover === 'on') return 'Stand on it for cover';
  if (cover === 'behind') return 'Stops feet, gives cover';
  if (blocksMoving && blocksShooting) return 'Stops feet and shots';
  return blocksMoving ? 'Stops feet, not shots' : 'Stops shots, not feet';
}

const kindName = (kind: FurnitureId): string => FURNITURE[kind].name.toLowerCase();
const itemName = (id: string, rules: CarpetRules): string => kindLabel(id, kitOf(rules).itemNames);

export function nameOf(thing: Thing, rules: CarpetRules): string {
  switch (thing.type) {
    case 'furniture':
      return FURNITURE[thing.kind].name;
    case 'start':
      return `Side ${thing.seat + 1}`;
    case 'scatter':
      return 'Item area';
    case 'item':
      return capitalised(itemName(thing.id, rules));
  }
}

export function purposeOf(thing: Thing): string {
  switch (thing.type) {
    case 'furniture':
      return effectOf(thing.kind);
    case 'start':
      return 'Lines up here';
    case 'scatter':
      return 'Items land round it';
    case 'item':
      return 'Always lies where you put it';
  }
}

/** What to do with a thing that has been chosen. */
export function promptFor(thing: Thing, rules: CarpetRules): string {
  const next = thing.at === NOWHERE ? 'put it down' : 'move it';
  return `${nameOf(thing, rules)}: ${purposeOf(thing).toLowerCase()}. Tap the carpet to ${next}.`;
}

export function faultInWords(fault: Fault, rules: CarpetRules): string {
  switch (fault.type) {
    case 'overhang':
      return `Move the ${kindName(fault.piece.kind)} back onto the carpet.`;
    case 'overlap':
      return `Move the ${kindName(fault.piece.kind)} off the ${kindName(fault.under.kind)}.`;
    case 'trapped':
      return `Side ${fault.seat + 1} is trapped! Leave it a way out.`;
    case 'lost-item':
      return `Nobody can get to the ${itemName(fault.id, rules)}! Leave a way in.`;
    case 'crowded':
      return `Side ${fault.seat + 1} has no room to line up its ${count(fault.team, 'toy')}. Clear some space.`;
    case 'crowded-items':
      return 'The items have no room to land. Clear some space.';
  }
}
