import type { BaseView } from '../engine/game.ts';
import { isObject } from '../engine/input.ts';
import { printable } from '../engine/words.ts';
import { wrapped } from './layout.ts';
import type { TerminalTable } from './table.ts';

/** What every view has. The lines round the table say as much of it as a player needs. */
const COMMON: readonly (keyof BaseView)[] = [
  'game',
  'rules',
  'seat',
  'toMove',
  'turn',
  'turnNumber',
  'result',
  'seats',
  'invented',
];

/** For a game with no table and no zones to draw: a line for each thing in the view, and then each seat's. */
export const outlineTable: TerminalTable = {
  draw(view, names, paint) {
    const shared = Object.entries(view).filter(([name]) => !COMMON.some((key) => key === name));
    const seats = view.seats.flatMap((held, seat) =>
      wrapped(`${paint.bold(names.label(seat))}: ${inWords(held)}`),
    );
    return [...shared.flatMap(([name, value]) => wrapped(`${name}: ${inWords(value)}`)), ...seats];
  },
  stakes: () => null,
};

export function inWords(value: unknown): string {
  if (typeof value === 'string') return printable(value);
  if (Array.isArray(value)) return `[${value.map(inWords).join(', ')}]`;
  if (!isObject(value)) return value === null || value === undefined ? '–' : JSON.stringify(value);
  const members = Object.entries(value).map(
    ([name, held]) => `${printable(name)} ${inWords(held)}`,
  );
  return `(${members.join(', ')})`;
}
