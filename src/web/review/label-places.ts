import type { Size } from '../parts/use-size.ts';
import type { Box, Shapes } from './mark-shapes.ts';

const HEIGHT = 24;
/** Near enough, for choosing between places. The style sheet keeps a label on the table. */
const LETTER = 7;
const TRIMMINGS = 32;
/** In square pixels covered: a label says more beside a thing that only its own move has. */
const FOR_SHARED_RING = 1200;
/** Likewise: a label stands a row away from its ring only to keep off something else. */
const FOR_ROW_AWAY = 600;

function overlap(one: Box, other: Box): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** Above or below one of a move's rings, wherever it covers least of what must stay clear. */
export function labelPlace(
  text: string,
  { rings }: Shapes,
  clear: readonly Box[],
  room: Size,
): Box | undefined {
  const width = text.length * LETTER + TRIMMINGS;
  const within = (start: number, most: number): number => Math.max(0, Math.min(start, most));

  const places = rings.toReversed().flatMap((ring) =>
    [0, 1].flatMap((away) =>
      [ring.y - HEIGHT * (1 + away), ring.y + ring.height + HEIGHT * away].map((top) => {
        const x = within(ring.x + (ring.width - width) / 2, room.width - width);
        const box = { x, y: within(top, room.height - HEIGHT), width, height: HEIGHT };
        const covered = clear.reduce((sum, other) => sum + overlap(box, other), 0);
        return { box, cost: covered + away * FOR_ROW_AWAY + (ring.shared ? FOR_SHARED_RING : 0) };
      }),
    ),
  );
  return places.sort((one, other) => one.cost - other.cost)[0]?.box;
}
