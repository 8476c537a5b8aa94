import type { Colors } from 'picocolors/types.js';
import { must } from '../../engine/errors.ts';
import type { Cell, Shape } from '../../kit/board.ts';
import type { Holder } from '../../kit/layout.ts';
import type { GridZone, Piece } from '../../kit/zones/grid.ts';
import type { SpreadZone } from '../../kit/zones/piles.ts';
import type { NoteZone } from '../../kit/zones/values.ts';
import type { PileView, Zones } from '../../kit/zones/zone.ts';
import { centred, chunked, flowed, shortened, widest, WIDTH } from '../layout.ts';
import { paintedId } from './cards.ts';
import { colourOf, markOf, type Scene, type Spot } from './scene.ts';

/** For the rows' numbers. */
const MARGIN = 3;
const WIDEST_CELL = 20;
/** A taller board has no lines between its rows, so that it stays on the screen. */
const MOST_RULED_ROWS = 8;

export function drawGrid(
  scene: Scene,
  spot: Spot<GridZone>,
  pieces: readonly (Piece | null)[],
): string[] {
  const { paint } = scene;
  const { shape, pieces: kinds } = spot.zone;
  const labels = labelsOf(kinds, shape);
  const contents = pieces.map((piece) => {
    if (!piece) return null;
    const label = labels[kinds.indexOf(piece.kind)] ?? '?';
    return colourOf(piece.owner, paint)(markOf(piece.owner) + label);
  });
  const key = kinds.flatMap((kind, place) => {
    const label = must(labels[place]).trim();
    return label === '' || label === kind ? [] : [paint.dim(`${label} = ${kind}`)];
  });
  return [...drawBoard(scene, spot, contents), ...flowed(key)];
}

/** What follows a piece's mark: nothing if all are alike, or else as much as tells them apart. */
function labelsOf(kinds: readonly string[], { columns }: Shape): string[] {
  if (kinds.length === 1) return [''];
  const whole = kinds.map((kind) => ` ${kind}`);
  if (columnsThatFit(widest(whole) + 1) >= columns) return whole;

  for (let length = 1; ; length++) {
    const starts = kinds.map((kind) => Array.from(kind).slice(0, length).join(''));
    if (new Set(starts).size === kinds.length) return starts;
  }
}

export function drawSpread(
  scene: Scene,
  spot: Spot<SpreadZone>,
  piles: readonly PileView[],
): string[] {
  const contents = piles.map(({ cards, hidden }, cell) => {
    const below = cards.length + hidden - 1;
    if (below < 0) return null;
    const top = isTurnedDown(scene, spot, cell) ? undefined : cards.at(-1);
    const face = top === undefined ? '?' : paintedId(scene, top);
    return `[${face}]${below > 0 ? `+${below}` : ''}`;
  });
  return drawBoard(scene, spot, contents);
}

/** In a game of memory, a card that has been shown stays up only while a note points at it. */
function isTurnedDown({ kit, view }: Scene, spot: Spot<SpreadZone>, cell: Cell): boolean {
  const { name, zone, owner } = spot;
  const isOpen = zone.seenBy === 'everybody' || (zone.seenBy === 'owner' && owner === view.seat);
  const pointsAtIt = (zones: Zones, holder: unknown): boolean =>
    Object.entries(zones).some(
      ([key, note]) =>
        (note as NoteZone).cellOn === name && [(holder as Holder)[key]].flat().includes(cell),
    );
  const seats = owner === null ? view.seats : [view.seats[owner]];
  const isNoted = pointsAtIt(kit.zones, view) || seats.some((seat) => pointsAtIt(kit.each, seat));
  return zone.fromMemory && !isOpen && !isNoted;
}

/** An empty cell that can be chosen shows its name. A wide board is drawn in several parts. */
function drawBoard(
  { view, paint, choosable }: Scene,
  { name, zone: { shape }, owner }: Spot<GridZone | SpreadZone>,
  contents: readonly (string | null)[],
): string[] {
  const lit = owner === null || owner === view.seat ? choosable.get(name) : undefined;
  const texts = contents.map((content, cell) => {
    if (content !== null) return shortened(content, WIDEST_CELL);
    return lit?.has(cell) ? paint.dim(must(shape.words[cell])) : '';
  });
  const width = widest([...texts, ...shape.words]);
  const topRow = shape.cells.slice(0, shape.columns);
  return chunked(topRow, columnsThatFit(width)).flatMap((part) =>
    ruledColumns(shape, part, texts, paddedWidth(width, shape), paint),
  );
}

function columnsThatFit(width: number): number {
  return Math.floor((WIDTH - MARGIN - 1) / (width + 1));
}

/** Cells get a space on each side if there is room. */
function paddedWidth(width: number, { columns }: Shape): number {
  return columnsThatFit(width + 2) >= columns ? width + 2 : width;
}

function ruledColumns(
  shape: Shape,
  tops: readonly Cell[],
  texts: readonly string[],
  width: number,
  paint: Colors,
): string[] {
  const margin = ' '.repeat(MARGIN);
  const bar = paint.dim('│');
  const rule = (left: string, joint: string, right: string): string =>
    margin + paint.dim(left + tops.map(() => '─'.repeat(width)).join(joint) + right);
  const letters = tops.map((top) => centred(must(shape.words[top]).charAt(0), width));

  const rows = Array.from({ length: shape.rows }, (_, row) => {
    const cells = tops.map((top) => centred(must(texts[row * shape.columns + top]), width));
    const line = `${row + 1} `.padStart(MARGIN) + bar + cells.join(bar) + bar;
    return row > 0 && shape.rows <= MOST_RULED_ROWS ? [rule('├', '┼', '┤'), line] : [line];
  });
  const heading = `${margin} ${letters.join(' ')}`.trimEnd();
  return [heading, rule('┌', '┬', '┐'), ...rows.flat(), rule('└', '┴', '┘')];
}
