import type { Colors } from 'picocolors/types.js';
import { must } from '../../engine/errors.ts';
import type { BaseView, Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import type { Cell } from '../../kit/board.ts';
import type { Declarations } from '../../kit/definition.ts';
import type { Zone } from '../../kit/zones/zone.ts';

/** All that one drawing of the table works from. */
export interface Scene {
  readonly kit: Declarations;
  readonly view: BaseView;
  readonly names: Names;
  readonly paint: Colors;
  /** The cells that the viewer's legal moves begin with, by the name of their board. */
  readonly choosable: ReadonlyMap<string, ReadonlySet<Cell>>;
}

/** A zone, and the columns that it has to be drawn in. */
export interface Spot<Z extends Zone = Zone> {
  readonly name: string;
  readonly zone: Z;
  readonly owner: Seat | null;
  readonly width: number;
}

/** Seats differ by mark as well as by colour. */
const MARKS = ['●', '○', '▲', '△', '■', '□', '◆', '◇'];
const COLOURS = ['cyan', 'magenta', 'yellow', 'green', 'blue', 'red'] as const;

export function markOf(seat: Seat | null): string {
  return seat === null ? '#' : (MARKS[seat] ?? '?');
}

export function colourOf(seat: Seat | null, paint: Colors): (text: string) => string {
  return seat === null ? String : paint[must(COLOURS[seat % COLOURS.length])];
}
