import { csvCell } from '../collection/csv.ts';
import { must } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { Drama } from './drama.ts';
import type { Observed } from './measures.ts';
import { studyOf } from './studies.ts';
import { botsIn, gameNumber, type Trial } from './trial.ts';

const COLUMNS = [
  'game',
  'rules',
  'bots',
  'firstMover',
  'winners',
  'draw',
  'reason',
  'turns',
  'choices',
  'leadChanges',
  'comeback',
  'held',
];

function joined(cells: readonly (string | number | boolean)[]): string {
  return cells.map((cell) => csvCell(String(cell))).join(',');
}

export function csvHeader(game: Game): string {
  return `${joined([...COLUMNS, ...Object.keys(studyOf(game).count([], []))])}\r\n`;
}

/** A row whose drama cells are empty, and where in it they begin. */
export function csvRow(
  trial: Trial,
  arm: number,
  { played, round }: Observed,
): { row: string; cellsAt: number } {
  const { result, holdings } = played;
  const head = joined([
    gameNumber(trial, round, arm),
    must(trial.arms[arm]).label,
    botsIn(trial, round).join(' '),
    played.firstMover,
    result.winners.join(' '),
    result.draw,
    result.reason,
    played.turns,
    played.choices,
  ]);
  const tail = joined([
    holdings.map((held) => held.map(({ id }) => id).join(' ')).join(' / '),
    ...Object.values(played.counts),
  ]);
  return { row: `${head},${dramaCells(null)},${tail}\r\n`, cellsAt: head.length + 1 };
}

export function dramaCells(drama: Drama | null): string {
  return joined([drama?.leadChanges ?? '', drama?.comeback ?? '']);
}
