import { draggable, type DragHandlers } from '../../../web/parts/drag.ts';
import { hexNamed, NOWHERE } from '../rules/hex.ts';
import type { Thing } from './things.ts';
import type { Building } from './use-building.ts';

/** In pixels. Let go any further from the carpet, and a thing is put away. */
const OFF_THE_CARPET = 36;

export function dragging(thing: Thing, building: Building): DragHandlers {
  return draggable({
    snap: OFF_THE_CARPET,
    onLift: () => building.choose(thing),
    onHover: (hex) => building.hover(thing, hex === null ? null : hexNamed(hex)),
    onDrop: (hex) => {
      if (hex !== null) building.put(thing, [hexNamed(hex)]);
      else if (thing.at !== NOWHERE) building.remove(thing);
    },
  });
}
