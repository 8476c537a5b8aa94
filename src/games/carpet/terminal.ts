import type { Colors } from 'picocolors/types.js';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import { count, printable } from '../../engine/words.ts';
import { padded, shortened, starsTag, widest, WIDTH, wrapped } from '../../terminal/layout.ts';
import type { TerminalTable } from '../../terminal/table.ts';
import { FURNITURE, type FurnitureKind } from './rules/field/furniture.ts';
import { columnName, hexAt } from './rules/hex.ts';
import {
  fieldIn,
  hexName,
  stakesOf,
  usedItems,
  type CarpetTypes,
  type CarpetView,
  type FigureView,
} from './rules/index.ts';
import { furnitureEffect, ranksInPlay } from './rules/sentences.ts';

const MARGIN = 3;
const ROSTER_WIDTH = 23;
const NAME_WIDTH = 14;

export default { draw, stakes: stakesOf } satisfies TerminalTable<CarpetTypes>;

function draw(view: CarpetView, names: Names, paint: Colors): string[] {
  const floor = floorLines(view, paint);
  const rosters = view.seats
    .flatMap((_, seat) => ['', ...roster(view, seat, names, paint)])
    .slice(1);
  const width = widest(floor);
  const beside = Array.from({ length: Math.max(floor.length, rosters.length) }, (_, line) =>
    (padded(floor[line] ?? '', width) + (rosters[line] ?? '')).trimEnd(),
  );
  return [
    heading(view, names, paint),
    ...beside,
    ...itemLines(view),
    ...furnitureLines(view),
    ...legend(view, paint),
  ];
}

function sideColour(seat: Seat, paint: Colors): (text: string) => string {
  return must([paint.cyan, paint.magenta, paint.green, paint.red][seat]);
}

function heading(view: CarpetView, names: Names, paint: Colors): string {
  const name = shortened(names.label(view.turn), 30);
  if (view.turnNumber === 0) return paint.bold(`Lining up: ${name}`);
  const turn = `Turn ${view.turnNumber} of ${view.rules.turnLimit}`;
  return paint.bold(view.result ? turn : `${turn}: ${name}, ${count(view.actions, 'point')} left`);
}

/** `G1`, `g1`, `1G` and `1g` on the four sides, so that they differ without colour. */
function symbolOf(figure: FigureView, seat: Seat): string {
  const [letter, number] = [figure.id.charAt(0), figure.id.replace(/^\D+/, '')];
  const cased = seat % 2 === 0 ? letter.toUpperCase() : letter;
  return seat < 2 ? cased + number : (number || '1') + cased;
}

function markOf({ blocksMoving, blocksShooting, cover }: FurnitureKind): string {
  if (!blocksMoving) return blocksShooting ? '|' : '~';
  if (blocksShooting) return '#';
  return cover ? '=' : '^';
}

function furnitureLines(view: CarpetView): string[] {
  const kinds = fieldIn(view).furniture.map(({ kind }) => FURNITURE[kind]);
  return [...new Set(kinds.map((kind) => `${markOf(kind)} ${furnitureEffect(kind)}`))];
}

function floorLines(view: CarpetView, paint: Colors): string[] {
  const { columns, rows, furniture, homes } = fieldIn(view);
  const cell = MARGIN + 4 * columns + 2 + ROSTER_WIDTH <= WIDTH ? 4 : 2;

  const marks = new Map<string | null, string>();
  if (view.turnNumber === 0 && view.field) {
    const home = sideColour(view.turn, paint)('o'.padEnd(cell));
    for (const hex of must(homes[view.turn])) marks.set(hexName(hex), home);
  }
  for (const { kind, hexes } of furniture) {
    for (const hex of hexes) marks.set(hexName(hex), markOf(FURNITURE[kind]).padEnd(cell));
  }
  for (const item of view.items) marks.set(item.at, paint.yellow('*'.padEnd(cell)));
  view.seats.forEach(({ figures }, seat) => {
    for (const figure of figures) {
      const symbol = `${symbolOf(figure, seat)}${figure.prone ? '_' : ''}`.slice(0, cell);
      const style = figure.prone ? paint.dim : paint.bold;
      marks.set(figure.at, style(sideColour(seat, paint)(symbol.padEnd(cell))));
    }
  });

  const across = Array.from({ length: columns }, (_, column) => column);
  const letters = across.map((column) => columnName(column).padEnd(cell)).join('');
  const indent = (row: number): string => ' '.repeat(((row % 2) * cell) / 2);
  const ruler = (row: number): string => paint.dim(' '.repeat(MARGIN) + indent(row) + letters);
  const lines = Array.from({ length: rows }, (_, row) => {
    const hexes = across.map(
      (column) => marks.get(hexName(hexAt(column, row))) ?? paint.dim('·'.padEnd(cell)),
    );
    return `${paint.dim(String(row + 1).padStart(MARGIN - 1))} ${indent(row)}${hexes.join('')}`;
  });
  return [ruler(0), ...lines, ruler(rows - 1)];
}

function itemText(view: CarpetView, id: string): string {
  return usedItems(view).includes(id) ? `${id} (used)` : id;
}

function itemLines(view: CarpetView): string[] {
  const lying = view.items.flatMap(({ id, at }) => (at ? `${at} ${itemText(view, id)}` : []));
  return lying.length > 0 ? wrapped(lying.join(', '), '* ') : [];
}

function legend({ rules }: CarpetView, paint: Colors): string[] {
  const ranks = ranksInPlay(rules).map((rank) => {
    const letter = rank.charAt(0).toUpperCase();
    return `${letter} ${rank}: d${rules[`${rank}Die`]}, hit on ${rules[`${rank}HitOn`]}`;
  });
  return [paint.dim(ranks.join('   '))];
}

function roster(view: CarpetView, seat: Seat, names: Names, paint: Colors): string[] {
  const { figures, team, stars } = must(view.seats[seat]);
  const notes = [
    view.seats.length > 2 && `seat ${seat}`,
    team !== undefined && `team ${team}`,
    starsTag(stars).trim(),
  ].filter(Boolean);
  const shown = figures.filter((figure) => figure.at !== null || view.turnNumber === 0);
  return [
    paint.bold(sideColour(seat, paint)(shortened(names.label(seat), ROSTER_WIDTH))),
    ...(notes.length > 0 ? [paint.dim(notes.join(', '))] : []),
    ...shown.flatMap((figure) => figureLines(view, seat, figure, paint)),
  ];
}

function figureLines(view: CarpetView, seat: Seat, figure: FigureView, paint: Colors): string[] {
  const name = shortened(printable(figure.toy?.name ?? figure.id), NAME_WIDTH);
  const symbol = sideColour(seat, paint)(symbolOf(figure, seat).padEnd(2));
  const notes = [
    ...Object.entries(figure.own ?? {}).map(([number, value]) => paint.dim(`${number} ${value}`)),
    ...(figure.wounded ? [paint.red(figure.prone ? 'prone' : 'wounded')] : []),
    ...(figure.mayFollow.length > 0 ? [paint.green('may follow')] : []),
    ...figure.items.map((id) => paint.yellow(itemText(view, id))),
  ];
  return [
    `${symbol} ${padded(name, NAME_WIDTH)} ${figure.weapon}`,
    ...notes.map((note) => `   ${note}`),
  ];
}
