// How boards share their room. All lengths are in pixels.
import { must } from '../../../engine/errors.ts';
import type { Site } from '../../../kit/layout.ts';
import type { Size } from '../../parts/use-size.ts';

export const GAP = 8;
export const FINGER = 44;
/** A board's rim, which is wider on the two sides that carry its letters and numbers. */
export const RIM = { plain: 5, lettered: 16, title: 18 };

const LARGEST_CELL = 150;
/** With narrower cells than this, there is a button to zoom in. */
export const SMALL_CELL = 34;

export interface Arrangement {
  /** How many boards lie side by side. */
  readonly across: number;
  /** The width of every cell. */
  readonly cell: number;
  /** Where room is kept for the button. */
  readonly zoomAt: 'side' | 'foot' | null;
}

/** A cell's height for each pixel of its width. */
export function tallnessOf({ zone }: Site): number {
  return zone.kind === 'spread' ? 1.36 : 1;
}

/** The arrangement with the largest cells. */
export function arrange(sites: readonly Site[], { width, height }: Size): Arrangement {
  const within = (room: Size, zoomAt: Arrangement['zoomAt']): Arrangement[] =>
    sites.map((_, more) => ({ across: more + 1, cell: cellFor(sites, more + 1, room), zoomAt }));

  const best = largest(within({ width, height }, null));
  if (best.cell >= SMALL_CELL) return best;
  return largest([
    ...within({ width: width - FINGER - GAP, height }, 'side'),
    ...within({ width, height: height - FINGER - GAP }, 'foot'),
  ]);
}

function largest(all: readonly Arrangement[]): Arrangement {
  return all.reduce((best, other) => (other.cell > best.cell ? other : best));
}

function cellFor(sites: readonly Site[], across: number, room: Size): number {
  const down = Math.ceil(sites.length / across);
  const widths = Array<number>(across).fill(0);
  const heights = Array<number>(down).fill(0);
  for (const [place, site] of sites.entries()) {
    const { columns, rows } = must(site.zone.shape);
    const [column, row] = [place % across, Math.floor(place / across)];
    widths[column] = Math.max(must(widths[column]), columns);
    heights[row] = Math.max(must(heights[row]), rows * tallnessOf(site));
  }

  const rim = RIM.plain + RIM.lettered;
  const title = sites.length > 1 ? RIM.title : 0;
  const share = (length: number, spans: readonly number[], edge: number): number =>
    (length - spans.length * (edge + GAP) + GAP) / spans.reduce((sum, span) => sum + span);
  return Math.floor(
    Math.min(
      LARGEST_CELL,
      share(room.width, widths, rim),
      share(room.height, heights, rim + title),
    ),
  );
}
