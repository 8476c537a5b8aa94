import type { Size } from '../../parts/use-size.ts';

export const GAP = 3;
const SMALLEST = 44;
/** A card's height over its width. */
const UPRIGHT = 1.4;
/** A card that has lost height stays this wide, to keep room for its label. */
const SQUAT_WIDTH = 64;

export interface Fit extends Size {
  readonly columns: number;
  /** How many cards can be shown at once, at a size that a finger can hit. */
  readonly places: number;
}

/** The largest cards that fit side by side in one row or several. They never overlap. */
export function fitCards(cards: number, room: Size): Fit {
  const mostRows = mostIn(room.height);
  const places = Math.min(cards, mostRows * mostIn(room.width));

  const fits = Array.from({ length: mostRows }, (_, index) => inRows(index + 1, places, room));
  const worth = ({ width, height }: Size): number => (width < SMALLEST ? 0 : width * height);
  return fits.reduce((best, fit) => (worth(fit) > worth(best) ? fit : best));
}

function mostIn(length: number): number {
  return Math.max(1, Math.floor((length + GAP) / (SMALLEST + GAP)));
}

function inRows(rows: number, places: number, room: Size): Fit {
  const columns = Math.max(1, Math.ceil(places / rows));
  const across = (room.width + GAP) / columns - GAP;
  const down = (room.height + GAP) / rows - GAP;
  const width = Math.floor(Math.min(across, Math.max(down / UPRIGHT, SQUAT_WIDTH)));
  return { width, height: Math.floor(Math.min(down, width * UPRIGHT)), columns, places };
}
