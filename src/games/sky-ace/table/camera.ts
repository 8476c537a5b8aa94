import { pointOf, type SquareName } from '../rules/squares.ts';
import type { Size } from '../../../web/parts/use-size.ts';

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
/** Strips kept clear on the right or at the bottom, so that the zoom button covers no lit square. */
const BUTTON_BESIDE: Size = { width: 50, height: 0 };
const BUTTON_BELOW: Size = { width: 0, height: 54 };
const NO_BUTTON: Size = { width: 0, height: 0 };

/** The point, in squares, that is in the middle of the screen, and one square's size in pixels. */
export interface Shot extends Size {
  readonly x: number;
  readonly y: number;
  /** Pixels on the right and at the bottom that it does not count on. */
  readonly spared: Size;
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
  const close = clearOfButton(screen, action);
  const enough = Math.max(READABLE, LEAST_SHARE * shortSide(close));
  return shortSide(all) >= Math.min(enough, shortSide(close)) ? all : close;
}

export function overview(screen: Size, { heroes, action }: Subjects): Shot {
  return clearOfButton(screen, [...heroes, ...action]);
}

/** Whether all of a square is in sight. */
export function isInShot(screen: Size, shot: Shot, square: SquareName): boolean {
  const { x, y } = pointOf(square);
  const fits = (offset: number, side: keyof Size): boolean =>
    (offset - 0.5) * shot[side] >= -screen[side] / 2 &&
    (offset + 0.5) * shot[side] <= screen[side] / 2 - shot.spared[side];
  return fits(x - shot.x, 'width') && fits(y - shot.y, 'height');
}

export function isTappable(shot: Shot): boolean {
  return shortSide(shot) >= TAPPABLE;
}

function shortSide({ width, height }: Shot): number {
  return Math.min(width, height);
}

function clearOfButton(screen: Size, squares: readonly SquareName[]): Shot {
  const [beside, below] = [
    snug(screen, squares, BUTTON_BESIDE),
    snug(screen, squares, BUTTON_BELOW),
  ];
  return shortSide(below) > shortSide(beside) ? below : beside;
}

/** With a little room round the edge for leaps and shouts, unless the squares need it more. */
function snug(screen: Size, squares: readonly SquareName[], spared = NO_BUTTON): Shot {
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

function frame(screen: Size, points: readonly Point[], spared = NO_BUTTON): Shot {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const across = (screen.width - spared.width) / (right - left);
  const down = Math.min(
    TALLEST,
    (screen.height - spared.height) / Math.max(FEWEST_ROWS, bottom - top),
  );

  const wanted = Math.max(down / UPRIGHT, Math.min(ROOMY, down * SQUATTEST));
  const width = Math.max(1, Math.floor(Math.min(across, wanted)));
  const height = Math.max(1, Math.floor(Math.min(down, width * UPRIGHT)));
  const x = (left + right) / 2 + spared.width / 2 / width;
  const y = (top + bottom) / 2 + spared.height / 2 / height;
  return { x, y, width, height, spared };
}
