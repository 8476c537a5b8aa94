// What can be wrong with a battlefield. A game refuses the first fault; the editor shows them.

import { refuse } from '../../../../engine/errors.ts';
import { count } from '../../../../engine/words.ts';
import { hexName, type Hex } from '../hex.ts';
import type { Furnishing } from './furniture.ts';

export type Fault =
  | { readonly type: 'overhang'; readonly piece: Furnishing }
  | { readonly type: 'overlap'; readonly piece: Furnishing; readonly under: Furnishing }
  | { readonly type: 'trapped'; readonly seat: number }
  | { readonly type: 'lost-item'; readonly id: string; readonly at: Hex }
  | {
      readonly type: 'crowded';
      readonly seat: number;
      readonly room: number;
      readonly team: number;
    }
  | { readonly type: 'crowded-items'; readonly room: number; readonly loose: number };

export type OnFault = (fault: Fault) => void;

export function refuseField(problem: string): never {
  return refuse('bad-option', `On this battlefield, ${problem}.`);
}

export function refuseFault(fault: Fault): never {
  return refuseField(problemOf(fault));
}

const nameOf = ({ kind, at }: Furnishing): string => `the ${kind} on ${hexName(at)}`;
const freeHexes = (room: number): string => count(room, 'free hex', 'free hexes');

function problemOf(fault: Fault): string {
  switch (fault.type) {
    case 'overhang':
      return `${nameOf(fault.piece)} hangs over the edge`;
    case 'overlap':
      return `${nameOf(fault.piece)} lies on ${nameOf(fault.under)}`;
    case 'trapped':
      return `side ${fault.seat + 1} is trapped. Leave it a way out`;
    case 'lost-item':
      return `no figure could reach the item ${fault.id} on ${hexName(fault.at)}`;
    case 'crowded':
      return `side ${fault.seat + 1} has ${freeHexes(fault.room)} to line up on, and ${count(fault.team, 'figure')}`;
    case 'crowded-items':
      return `there is room for items on ${freeHexes(fault.room)}, and ${fault.loose} must be scattered`;
  }
}
