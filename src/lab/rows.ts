import { csvCell } from '../collection/csv.ts';
import { must } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { Observed } from './measures.ts';
import { studyOf } from './studies.ts';
import { gameNumber, rotated, type Trial } from './trial.ts';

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

function lineOf(cells: readonly (string | number | boolean)[]): string {
  return `${cells.map((cell) => csvCell(String(cell))).join(',')}\r\n`;
}

export function csvHeader(game: Game): string {
  return lineOf([...COLUMNS, ...Object.keys(studyOf(game).count([], []))]);
}

export function csvRow(trial: Trial, arm: number, { played, round }: Observed): string {
  const { result, drama, holdings } = played;
  return lineOf([
    gameNumber(trial, round, arm),
    must(trial.arms[arm]).label,
    rotated(trial.bots, round).join(' '),
    played.firstMover,
    result.winners.join(' '),
    result.draw,
    result.reason,
    played.turns,
    played.choices,
    drama?.leadChanges ?? '',
    drama?.comeback ?? '',
    holdings.map((held) => held.map(({ id }) => id).join(' ')).join(' / '),
    ...Object.values(played.counts),
  ]);
}
