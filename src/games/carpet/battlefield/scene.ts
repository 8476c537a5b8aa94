// A battlefield as it would be played on, with whatever is wrong with it.

import { must } from '../../../engine/errors.ts';
import { messageOf } from '../../../web/parts/error-message.ts';
import type { Fault } from '../rules/field/faults.ts';
import {
  areaRound,
  arrange,
  buildField,
  drawingIn,
  homesOf,
  type Field,
} from '../rules/field/field.ts';
import { hexesUnder } from '../rules/field/furniture.ts';
import { checkRoom } from '../rules/field/room.ts';
import { OPEN_FLOOR } from '../rules/field/shipped.ts';
import type { Hex } from '../rules/hex.ts';
import { kitOf, type CarpetRules } from '../rules/index.ts';
import { rolesFor, type CarpetSeat } from '../rules/seats.ts';
import { faultInWords } from './words.ts';

export interface Trouble {
  readonly words: string;
  readonly hexes: readonly Hex[];
}

export interface Scene {
  readonly field: Field;
  /** By seat, each starting area whole, with any hexes that cannot be used. */
  readonly areas: readonly (readonly Hex[])[];
  readonly trouble: Trouble | null;
}

/** Without `sides`, for as many as it was drawn for. One that cannot be read shows a bare floor. */
export function sceneOf(
  rules: CarpetRules,
  sides?: number,
  seats: readonly CarpetSeat[] = [],
): Scene {
  // A form may hold an even number of rows for a while, which no drawing can have.
  const drawable = { ...rules, rows: rules.rows | 1 };
  try {
    return surveyed(drawable, sides ?? drawingIn(rules).sides, seats);
  } catch (error) {
    const bare = surveyed({ ...drawable, battlefield: OPEN_FLOOR }, sides ?? 2, seats);
    return { ...bare, trouble: { words: messageOf(error), hexes: [] } };
  }
}

function surveyed(rules: CarpetRules, sides: number, seats: readonly CarpetSeat[]): Scene {
  const faults: Fault[] = [];
  const note = (fault: Fault): void => void faults.push(fault);
  const field = buildField(rules, sides, note);
  const { roles, itemIds } = kitOf(rules);
  // Rules are saved without their seats, so the usual team must fit too.
  const teams = field.homes.map((_, seat) =>
    Math.max(roles.length, rolesFor(rules, seats[seat] ?? {}).length),
  );
  checkRoom(field, teams, itemIds, note);

  const areas = homesOf(arrange(rules, sides).layout, field.drawing);
  const [fault] = faults;
  if (!fault) return { field, areas, trouble: null };
  return {
    field,
    areas,
    trouble: { words: faultInWords(fault, rules), hexes: placeOf(fault, field, areas) },
  };
}

function placeOf(fault: Fault, field: Field, areas: Scene['areas']): readonly Hex[] {
  switch (fault.type) {
    case 'overhang':
    case 'overlap':
      return hexesUnder(field, fault.piece) ?? [fault.piece.at];
    case 'trapped':
    case 'crowded': {
      // An area that lies on another has no hexes of its own.
      const start = field.drawing.starts.get(fault.seat);
      return start === undefined ? must(areas[fault.seat]) : areaRound(field, start);
    }
    case 'lost-item':
      return [fault.at];
    case 'crowded-items':
      return field.drawing.scatter === null
        ? field.itemHexes
        : areaRound(field, field.drawing.scatter);
  }
}
