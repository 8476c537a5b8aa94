import type { Colors } from 'picocolors/types.js';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import { count, printable } from '../../engine/words.ts';
import { padded, shortened, widest, WIDTH, wrapped } from '../../terminal/layout.ts';
import type { TerminalTable } from '../../terminal/table.ts';
import { columnName, hexAt } from './rules/hex.ts';
import {
  hexName,
  stakesOf,
  usedItems,
  type CarpetTypes,
  type CarpetView,
  type FigureView,
} from './rules/index.ts';
import { RANKS } from './rules/options.ts';

const MARGIN = 3;
const ROSTER_WIDTH = 23;
const NAME_WIDTH = 14;

export default { draw, stakes: stakesOf } satisfies TerminalTable<CarpetTypes>;

function draw(view: CarpetView, names: Names, paint: Colors): string[] {
  const floor = floorLines(view, paint);
  const rosters = [...roster(view, 0, names, paint), '', ...roster(view, 1, names, paint)];
  const width = widest(floor);
  const beside = Array.from({ length: Math.max(floor.length, rosters.length) }, (_, line) =>
    (padded(floor[line] ?? '', width) + (rosters[line] ?? '')).trimEnd(),
  );
  return [heading(view, names, paint), ...beside, ...itemLines(view), ...legend(view, paint)];
}

function sideColour(seat: Seat, paint: Colors): (text: string) => string {
  return seat === 0 ? paint.cyan : paint.magenta;
}

function heading(view: CarpetView, names: Names, paint: Colors): string {
  const name = shortened(names.label(view.turn), 30);
  if (view.turnNumber === 0) return paint.bold(`Lining up: ${name}`);
  const turn = `Turn ${view.turnNumber} of ${view.rules.turnLimit}`;
  return paint.bold(view.result ? turn : `${turn}: ${name}, ${count(view.actions, 'point')} left`);
}

/** `G1` on the first side and `g1` on the second, so that they differ without colour. */
function symbolOf(figure: FigureView, seat: Seat): string {
  const symbol = figure.id.replace(/(?<=.)\D+/, '');
  return seat === 0 ? symbol.toUpperCase() : symbol;
}

function floorLines(view: CarpetView, paint: Colors): string[] {
  const { columns, rows } = view.rules;
  const cell = MARGIN + 4 * columns + 2 + ROSTER_WIDTH <= WIDTH ? 4 : 2;

  const marks = new Map<string | null, string>();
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
  const ranks = RANKS.filter((rank) => rules[`${rank}Count`] > 0).map((rank) => {
    const letter = rank.charAt(0).toUpperCase();
    return `${letter} ${rank}: d${rules[`${rank}Die`]}, hit on ${rules[`${rank}HitOn`]}`;
  });
  return [paint.dim(ranks.join('   '))];
}

function roster(view: CarpetView, seat: Seat, names: Names, paint: Colors): string[] {
  const { figures } = must(view.seats[seat]);
  const shown = figures.filter((figure) => figure.at !== null || view.turnNumber === 0);
  return [
    paint.bold(sideColour(seat, paint)(shortened(names.label(seat), ROSTER_WIDTH))),
    ...shown.flatMap((figure) => figureLines(view, seat, figure, paint)),
  ];
}

function figureLines(view: CarpetView, seat: Seat, figure: FigureView, paint: Colors): string[] {
  const name = shortened(printable(figure.toy?.name ?? figure.id), NAME_WIDTH);
  const symbol = sideColour(seat, paint)(symbolOf(figure, seat).padEnd(2));
  const notes = [
    ...(figure.wounded ? [paint.red(figure.prone ? 'prone' : 'wounded')] : []),
    ...(figure.mayFollow.length > 0 ? [paint.green('may follow')] : []),
    ...figure.items.map((id) => paint.yellow(itemText(view, id))),
  ];
  return [
    `${symbol} ${padded(name, NAME_WIDTH)} ${figure.weapon}`,
    ...notes.map((note) => `   ${note}`),
  ];
}
