// Where a sketch's rings and arrows go, in pixels from the table's top left corner.
import type { Sketch } from '../tables/table.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

interface Ring extends Box {
  readonly round: boolean;
  /** The other move rings the same thing. */
  readonly shared: boolean;
}

interface Arrow {
  /** SVG paths. */
  readonly shaft: string;
  readonly head: string;
  /** The room round its head. */
  readonly tip: Box;
}

export interface Shapes {
  readonly rings: readonly Ring[];
  readonly arrows: readonly Arrow[];
}

const HEAD = { length: 14, halfWidth: 8 };
const GAP = 1;
const OUTER_GAP = 7;

/** Round a thing that both moves use, the better one's ring lies outside the other. */
export function shapesOf(table: Element, played: Sketch, better: Sketch): [Shapes, Shapes] {
  const [inner, outer] = [thingsOf(table, played), thingsOf(table, better)];
  const draw = ({ all, hasGoal }: Things, other: Things, sharedGap: number): Shapes => {
    const rings = all.map((thing) => {
      const shared = other.all.includes(thing);
      const round = getComputedStyle(thing).borderRadius === '50%';
      return { ...boxRound(thing, table, shared ? sharedGap : GAP), round, shared };
    });
    const goal = hasGoal ? rings.at(-1) : undefined;
    return { rings, arrows: goal ? rings.flatMap((ring) => arrowBetween(ring, goal) ?? []) : [] };
  };
  return [draw(inner, outer, GAP), draw(outer, inner, OUTER_GAP)];
}

interface Things {
  readonly all: readonly Element[];
  /** The last is where the others go. */
  readonly hasGoal: boolean;
}

function thingsOf(table: Element, { uses, to }: Sketch): Things {
  const named = [...table.querySelectorAll<HTMLElement>('[data-thing]')];
  const alike = (name?: string): Element[] => named.filter(({ dataset }) => dataset.thing === name);
  const used = uses.flatMap((name, place) => {
    const copy = uses.slice(0, place).filter((earlier) => earlier === name).length;
    return alike(name)[copy] ?? [];
  });

  const [goal] = alike(to);
  if (goal) return { all: [...used, goal], hasGoal: true };
  // A pick in set-up, say, is made from cards that are not on the table.
  const hand = [...table.querySelectorAll('[data-hand]')].slice(0, 1);
  return { all: used.length > 0 ? used : hand, hasGoal: false };
}

function boxRound(thing: Element, table: Element, gap: number): Box {
  const { left, top, width, height } = thing.getBoundingClientRect();
  const corner = table.getBoundingClientRect();
  return {
    x: Math.round(left - corner.left) - gap,
    y: Math.round(top - corner.top) - gap,
    width: Math.round(width) + 2 * gap,
    height: Math.round(height) + 2 * gap,
  };
}

function centreOf({ x, y, width, height }: Ring): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** From one ring's edge to the other's. Between neighbours it is all head, and lies over both. */
function arrowBetween(from: Ring, to: Ring): Arrow | null {
  const [start, end] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  if (length === 0) return null;

  const way = { x: (end.x - start.x) / length, y: (end.y - start.y) / length };
  const toEdge = ({ width, height, round }: Ring): number =>
    round ? width / 2 : Math.min(width / 2 / Math.abs(way.x), height / 2 / Math.abs(way.y));
  const at = (along: number, aside = 0): string =>
    `${start.x + way.x * along - way.y * aside} ${start.y + way.y * along + way.x * aside}`;

  const tail = toEdge(from);
  const tip = Math.max(length - toEdge(to), tail + HEAD.length / 2);
  const neck = tip - HEAD.length;
  const size = 2 * HEAD.length;
  const corner = { x: start.x + way.x * neck - size / 2, y: start.y + way.y * neck - size / 2 };
  return {
    shaft: `M${at(Math.min(tail, neck))}L${at(neck)}`,
    head: `M${at(tip)}L${at(neck, HEAD.halfWidth)}L${at(neck, -HEAD.halfWidth)}Z`,
    tip: { ...corner, width: size, height: size },
  };
}
