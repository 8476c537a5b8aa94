// Whether the teams and the items have room on a field.

import { refuseFault, type OnFault } from './faults.ts';
import type { Field } from './field.ts';

/** `figures` has the size of each side's team. */
export function checkRoom(
  field: Field,
  figures: readonly number[],
  items: readonly string[],
  onFault: OnFault = refuseFault,
): void {
  field.homes.forEach(({ length: room }, seat) => {
    const team = figures[seat] ?? 0;
    if (room < team) onFault({ type: 'crowded', seat, room, team });
  });
  const loose = items.filter((id) => !field.drawing.items.has(id)).length;
  const room = field.itemHexes.length;
  if (room < loose) onFault({ type: 'crowded-items', room, loose });
}
