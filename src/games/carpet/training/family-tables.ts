// Whether the levels keep their order, and games their length, beyond two sides on a bare floor.

import { openingOf, type Table } from '../../../bots/fitting/tables.ts';
import { playOut } from '../../../bots/self-play.ts';
import type { Effort } from '../../../bots/training.ts';
import { must } from '../../../engine/errors.ts';
import { scoreOf } from '../../../engine/results.ts';
import type { BotLevel } from '../../../engine/seats.ts';
import { percent } from '../../../engine/words.ts';
import playbook from '../bots/index.ts';
import { ROOMS } from '../rules/field/shipped.ts';
import { carpet } from '../rules/index.ts';
import { areRivals } from '../rules/sides.ts';

const inTeams = (...teams: number[]): Table => ({ seats: teams.map((team) => ({ team })) });

const TABLES: Readonly<Record<string, Table>> = {
  '3 sides': inTeams(1, 2, 3),
  '4 sides': inTeams(0, 1, 2, 3),
  '2 v 2': inTeams(1, 2, 1, 2),
  '1 v 2': inTeams(1, 2, 2),
  '7 figures v 12 with ten points': {
    seats: [{}, { actions: 10, generalCount: 3, normalCount: 8 }],
  },
  'To the letter': { preset: 'to-the-letter' },
  ...Object.fromEntries(
    Object.entries(ROOMS).map(([battlefield, { label }]) => [label, { rules: { battlefield } }]),
  ),
};

/** The level of seat 0's team, and that of its rivals. */
const MEETINGS: readonly (readonly [BotLevel, BotLevel])[] = [
  ['normal', 'normal'],
  ['normal', 'easy'],
  ['easy', 'easy'],
  ['easy', 'random'],
];

export function checkFamilyTables(effort: Effort): string[] {
  return Object.entries(TABLES).map(
    ([name, table]) =>
      `${name}: ${MEETINGS.map((levels) => meet(table, levels, effort)).join('; ')}`,
  );
}

function meet(table: Table, [ours, theirs]: readonly [BotLevel, BotLevel], effort: Effort): string {
  const ends = Array.from({ length: effort.games }, (_, game) => {
    const seed = `${effort.seed} ${game}`;
    const state = openingOf(carpet, table, seed);
    const levels = state.teams.map((__, seat) => (areRivals(state, 0, seat) ? theirs : ours));
    playOut(playbook, state, { levels, seed });
    return { result: must(state.result), turns: state.turnNumber };
  });
  const mean = (measure: (end: (typeof ends)[number]) => number): number =>
    ends.reduce((sum, end) => sum + measure(end), 0) / ends.length;

  const score = percent(mean(({ result }) => scoreOf(result, 0)));
  const turns = Math.round(mean((end) => end.turns));
  const unfinished = percent(mean(({ result }) => (result.reason === 'limit' ? 1 : 0)));
  return `${ours} v ${theirs} ${score} in ${turns} turns, ${unfinished} at the limit`;
}
