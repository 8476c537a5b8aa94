import type { Size } from '../../parts/use-size.ts';

export const CARD_GAP = 9;
const WIDEST_CARD = 180;

export interface Fit {
  readonly columns: number;
  readonly rows: number;
  /** A card's, in pixels. */
  readonly width: number;
}

function fitOf(area: Size, shape: number, columns: number, rows: number): Fit {
  const across = (area.width + CARD_GAP) / columns - CARD_GAP;
  const down = (area.height + CARD_GAP) / rows - CARD_GAP;
  const width = Math.max(0, Math.floor(Math.min(across, down * shape, WIDEST_CARD)));
  return { columns, rows, width };
}

/** The grid that shows all the cards at their largest. `shape` is a card's width over its height. */
export function fitAll(area: Size, shape: number, count: number): Fit {
  const cards = Math.max(1, count);
  return Array.from({ length: cards }, (_, above) => above + 1)
    .map((rows) => fitOf(area, shape, Math.ceil(cards / rows), rows))
    .reduce((best, fit) => (fit.width > best.width ? fit : best));
}

/** The grid that shows the most cards at a size that is easy to read. */
export function fitPage(area: Size, shape: number): Fit {
  const readable = Math.min(120, Math.max(64, Math.min(area.width, area.height) / 5.5));
  const times = (length: number, card: number): number =>
    Math.max(1, Math.floor((length + CARD_GAP) / (card + CARD_GAP)));
  return fitOf(area, shape, times(area.width, readable), times(area.height, readable / shape));
}
