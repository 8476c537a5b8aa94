// Whether the teams and the items have room on a field.

import { count } from '../../../../engine/words.ts';
import { refuseField, type Field } from './field.ts';

/** `figures` has the size of each side's team. */
export function checkRoom(
  field: Field,
  figures: readonly number[],
  items: readonly string[],
): void {
  field.homes.forEach(({ length: room }, seat) => {
    const team = figures[seat] ?? 0;
    if (room >= team) return;
    const hexes = count(room, 'free hex', 'free hexes');
    refuseField(`side ${seat + 1} has ${hexes} to line up on, and ${count(team, 'figure')}`);
  });
  const loose = items.filter((id) => !field.drawing.items.has(id)).length;
  if (loose > field.itemHexes.length) {
    const hexes = count(field.itemHexes.length, 'free hex', 'free hexes');
    refuseField(`there is room for items on ${hexes}, and ${loose} must be scattered`);
  }
}
