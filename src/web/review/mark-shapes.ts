// Where a sketch's rings and arrows go, in pixels from the table's top left corner.
import type { Sketch } from '../tables/table.ts';

export interface Ring {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly round: boolean;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Shapes {
  /** The last is the one to label. */
  readonly rings: readonly Ring[];
  /** SVG paths. */
  readonly arrows: readonly { readonly shaft: string; readonly head: string }[];
}

const HEAD = { length: 14, halfWidth: 8 };

/** `spread` is the gap round each thing, so that two moves can ring the same one. */
export function shapesOf(table: Element, { uses, to }: Sketch, spread: number): Shapes {
  const things = [...table.querySelectorAll<HTMLElement>('[data-thing]')];
  const ringsFor = (names: readonly string[]): Ring[] =>
    names.flatMap((name, place) => {
      const alike = things.filter(({ dataset }) => dataset.thing === name);
      const copy = names.slice(0, place).filter((earlier) => earlier === name).length;
      return ringsRound(alike[copy], table, spread);
    });

  const used = ringsFor(uses);
  const [goal] = ringsFor(to === undefined ? [] : [to]);
  if (goal) return { rings: [...used, goal], arrows: used.flatMap((ring) => arrows(ring, goal)) };
  if (used.length > 0) return { rings: used, arrows: [] };
  // A pick in set-up, say, is made from cards that are not on the table.
  return { rings: ringsRound(table.querySelector('[data-hand]'), table, spread), arrows: [] };
}

function ringsRound(thing: Element | null | undefined, table: Element, spread: number): Ring[] {
  if (!thing) return [];
  const { left, top, width, height } = thing.getBoundingClientRect();
  const corner = table.getBoundingClientRect();
  return [
    {
      x: Math.round(left - corner.left) - spread,
      y: Math.round(top - corner.top) - spread,
      width: Math.round(width) + 2 * spread,
      height: Math.round(height) + 2 * spread,
      round: getComputedStyle(thing).borderRadius === '50%',
    },
  ];
}

function centreOf({ x, y, width, height }: Ring): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** From one ring's edge to the other's. Between neighbours it is all head, and lies over both. */
function arrows(from: Ring, to: Ring): Shapes['arrows'] {
  const [start, end] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  if (length === 0) return [];

  const way = { x: (end.x - start.x) / length, y: (end.y - start.y) / length };
  const toEdge = ({ width, height, round }: Ring): number =>
    round ? width / 2 : Math.min(width / 2 / Math.abs(way.x), height / 2 / Math.abs(way.y));
  const at = (along: number, aside = 0): string =>
    `${start.x + way.x * along - way.y * aside} ${start.y + way.y * along + way.x * aside}`;

  const tail = toEdge(from);
  const tip = Math.max(length - toEdge(to), tail + HEAD.length / 2);
  const neck = tip - HEAD.length;
  return [
    {
      shaft: `M${at(Math.min(tail, neck))}L${at(neck)}`,
      head: `M${at(tip)}L${at(neck, HEAD.halfWidth)}L${at(neck, -HEAD.halfWidth)}Z`,
    },
  ];
}
