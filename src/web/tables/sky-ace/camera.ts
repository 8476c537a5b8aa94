import { pointOf, type SquareName } from '../../../games/sky-ace/squares.ts';
import type { Size } from '../../parts/use-size.ts';

/** A card's height over its width. Squares lose height before they get narrower than ROOMY. */
const UPRIGHT = 1.4;
const SQUATTEST = 1.2;
const TALLEST = 196;
/** Square widths in pixels: with room for every word, and with room for the main ones. */
const ROOMY = 76;
const READABLE = 60;
const TAPPABLE = 44;
/** Far heroes are left out if showing them would shrink the fighters below this share. */
const LEAST_SHARE = 0.7;
/** A close-up shows some of the roof above and below a lone hero, however low the screen. */
const FEWEST_ROWS = 2.2;
/** Margins, in squares. */
const HEADROOM = 0.2;
const SLIVER = 0.06;
/** Pixels kept clear on the right, so that the zoom button never covers a lit square. */
const BUTTON_ROOM = 50;

/** The point, in squares, that is in the middle of the screen, and one square's size in pixels. */
export interface Shot extends Size {
  readonly x: number;
  readonly y: number;
  /** Pixels on the right that it does not count on. */
  readonly spared: number;
}

export interface Subjects {
  readonly heroes: readonly SquareName[];
  /** What must never be out of sight: the hero whose turn it is, and all that it can touch. */
  readonly action: readonly SquareName[];
}

/** Everybody, with room to move, if they would be big enough; or else just the action. */
export function follow(screen: Size, { heroes, action }: Subjects): Shot {
  const wide = frame(screen, [...padded(heroes, 1), ...padded(action, 0)]);
  if (wide.width >= ROOMY && wide.height >= UPRIGHT * ROOMY) return wide;
  const all = snug(screen, [...heroes, ...action]);
  const close = snug(screen, action, BUTTON_ROOM);
  const enough = Math.max(READABLE, LEAST_SHARE * shortSide(close));
  return shortSide(all) >= Math.min(enough, shortSide(close)) ? all : close;
}

export function overview(screen: Size, { heroes, action }: Subjects): Shot {
  return frame(screen, padded([...heroes, ...action], 0), BUTTON_ROOM);
}

/** Whether all of a square is in sight. */
export function isInShot(screen: Size, shot: Shot, square: SquareName): boolean {
  const { x, y } = pointOf(square);
  const middle = (x - shot.x) * shot.width;
  return (
    middle - shot.width / 2 >= -screen.width / 2 &&
    middle + shot.width / 2 <= screen.width / 2 - shot.spared &&
    (Math.abs(y - shot.y) + 0.5) * shot.height <= screen.height / 2
  );
}

export function isTappable(shot: Shot): boolean {
  return shortSide(shot) >= TAPPABLE;
}

function shortSide({ width, height }: Shot): number {
  return Math.min(width, height);
}

/** With a little room round the edge for leaps and shouts, unless the squares need it more. */
function snug(screen: Size, squares: readonly SquareName[], spared = 0): Shot {
  const airy = frame(screen, padded(squares, HEADROOM), spared);
  return shortSide(airy) >= ROOMY ? airy : frame(screen, padded(squares, 0), spared);
}

type Point = Pick<Shot, 'x' | 'y'>;

/** Two opposite corners of each square, pushed out by some more squares. */
function padded(squares: readonly SquareName[], margin: number): Point[] {
  const out = 0.5 + margin + SLIVER;
  return squares.map(pointOf).flatMap(({ x, y }) => [
    { x: x - out, y: y - out },
    { x: x + out, y: y + out },
  ]);
}

function frame(screen: Size, points: readonly Point[], spared = 0): Shot {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const across = (screen.width - spared) / (right - left);
  const down = Math.min(TALLEST, screen.height / Math.max(FEWEST_ROWS, bottom - top));

  const wanted = Math.max(down / UPRIGHT, Math.min(ROOMY, down * SQUATTEST));
  const width = Math.max(1, Math.floor(Math.min(across, wanted)));
  const height = Math.max(1, Math.floor(Math.min(down, width * UPRIGHT)));
  const x = (left + right) / 2 + spared / 2 / width;
  return { x, y: (top + bottom) / 2, width, height, spared };
}
