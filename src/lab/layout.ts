import { must } from '../engine/errors.ts';
import { findOption } from '../engine/rules.ts';
import { printable } from '../engine/words.ts';
import { CHECKUP_NOTE, checkupTables } from './checkup/layout.ts';
import { HABITS_NOTE, habitsTables } from './habits/layout.ts';
import type { Findings, Pairing, Ranking, Sweep } from './findings.ts';
import { moveUsageTable } from './moves/usage.ts';
import { findSubject } from './studies.ts';
import { figureIn, type Figure, type NamedScore, type Summary } from './summary.ts';
import { movedFigures } from './sweep.ts';
import { skillTestOf, type Arm, type Trial } from './trial.ts';
import { namedUsages } from './usage.ts';
import { amountText, botsText, changeText, gamesText, rangeText } from './wording.ts';
import { changesText, wholeText } from './wording.ts';

/** Findings as text in rows, for a terminal or a page. The first cell of a row names it. */
export interface TextTable {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

const LIKELY = 'Likely range';

/** "Triad: 1,000 games by normal bots". */
export function headingOf({ kind, trial, games }: Findings): string {
  const arm = kind === 'habits' ? 'habit' : 'set of rules';
  const each = trial.arms.length > 1 && kind !== 'checkup' ? ` for each ${arm},` : '';
  return `${trial.game.name}: ${gamesText(games)}${each} by ${botsText(trial.bots)}`;
}

/** Those that differ in their rules. The further arms of habits and a check-up differ in their bots. */
export function armsShown({ kind, trial: { arms } }: Findings): readonly Arm[] {
  return kind === 'habits' || kind === 'checkup' ? arms.slice(0, 1) : arms;
}

/** A line for each set of rules played, saying how it differs from the usual ones. */
export function rulesLinesOf(findings: Findings): string[] {
  const { game } = findings.trial;
  const arms = armsShown(findings);
  if (findings.kind === 'sweep') {
    const usual = findOption(game, findings.option).default;
    const fixed = { ...must(arms[0]).rules, [findings.option]: usual };
    return [`Other rules – ${changesText(game, fixed) || 'the usual ones'}.`];
  }
  return arms.map(({ label, rules }) => {
    const text =
      changesText(game, rules) || (arms.length > 1 ? 'the usual rules' : 'the usual ones');
    return `${arms.length > 1 ? label : 'Rules'} – ${text}.`;
  });
}

/** How to read the tables and charts. */
export function notesOf({ kind, trial }: Findings): string[] {
  const compares = kind === 'compare' || kind === 'sweep' || kind === 'tune';
  const skill = compares || kind === 'simulate' ? skillTestOf(trial) : null;
  return [
    'A score is the share of the wins, with draws split.',
    'Luck blurs every figure. Its likely range holds the true value 19 times in 20.',
    compares && 'A change is clear when luck can hardly explain it, even among so many figures.',
    skill?.aside && `The better bot's score is from extra games by ${botsText(skill.bots)}.`,
    kind === 'habits' && HABITS_NOTE,
    kind === 'checkup' && CHECKUP_NOTE,
    'Bots are not people: try a promising rule at the table.',
  ].filter((note) => typeof note === 'string');
}

export function tablesOf(findings: Findings): TextTable[] {
  if (findings.games === 0) return [];
  switch (findings.kind) {
    case 'simulate':
      return [
        scoreTable(findings),
        figureTable(findings),
        moveUsageTable(findings),
        ...usageTables(findings.trial, [findings]),
      ];
    case 'compare':
    case 'tune':
      return [
        differenceTable(findings),
        ...usageTables(findings.trial, [findings.baseline, findings.variant]),
      ];
    case 'sweep':
      return [
        ...sweptFigures(findings).map((id) => sweepTable(findings, findings.trial, id)),
        ...usageTables(findings.trial, findings.points),
      ];
    case 'habits':
      return habitsTables(findings);
    case 'checkup':
      return checkupTables(findings);
    case 'rank':
      return [rankTable(findings, findings.trial)];
  }
}

/** The first mover, each seat and each bot. */
export function scoresOf({ firstMover, seats, bots }: Summary): NamedScore[] {
  const isShared = (name: string): boolean => bots.filter((bot) => bot.name === name).length > 1;
  return [
    { name: 'First mover', ...firstMover },
    ...seats.map((seat) => ({ ...seat, name: printable(seat.name) })),
    ...bots.map((bot, place) => ({
      ...bot,
      name: `The ${bot.name} bot${isShared(bot.name) ? ` ${place + 1}` : ''}`,
    })),
  ];
}

function scoreTable(summary: Summary): TextTable {
  const rows = scoresOf(summary).map(({ name, score, interval }) => [
    name,
    amountText(score, 'score'),
    rangeText(interval, 'score'),
  ]);
  return { title: 'Who wins', head: ['Side', 'Score', LIKELY], rows };
}

function figureCells({ value, interval, unit, games }: Figure): string[] {
  return [amountText(value, unit), rangeText(interval, unit), wholeText(games)];
}

function figureTable({ figures, turns, games }: Summary): TextTable {
  const spread = [
    ['Turns in a short game (1 in 10)', turns.short],
    ['Turns in the middle game', turns.median],
    ['Turns in a long game (1 in 10)', turns.long],
  ] as const;
  const lengths = spread.map(([label, { value, interval }]) => [
    label,
    String(value),
    interval.join(' to '),
    wholeText(games),
  ]);
  const rows = figures
    .filter(({ id }) => id !== 'firstMover')
    .flatMap((figure) => [
      [figure.label, ...figureCells(figure)],
      ...(figure.id === 'turns' ? lengths : []),
    ]);
  return { title: 'How it plays', head: ['Figure', 'Value', LIKELY, 'Games'], rows };
}

/** None, unless there are inventions. */
function usageTables(trial: Trial, summaries: readonly Summary[]): TextTable[] {
  const rows = summaries.flatMap(({ label, inventions, games }, arm) =>
    namedUsages(trial, arm, inventions).map(({ name, offered, used }) => [
      summaries.length > 1 ? `${name} (${label})` : name,
      ...[offered, used, games].map(wholeText),
    ]),
  );
  const head = ['Invention', 'Could have acted in', 'Acted in', 'Games'];
  return rows.length > 0 ? [{ title: 'Inventions', head, rows }] : [];
}

function differenceTable({ baseline, variant, differences }: Pairing): TextTable {
  const rows = differences.map(({ label, unit, interval, clear, ...values }) => [
    printable(label),
    amountText(values.baseline, unit),
    amountText(values.variant, unit),
    interval.map((end) => changeText(end, unit)).join(' to '),
    clear ? 'yes' : 'no',
  ]);
  const head = ['Figure', baseline.label, variant.label, 'Likely change', 'Clear'];
  return { title: 'Every figure compared', head, rows };
}

/** Length and the first move, and whatever else the option moves. */
export function sweptFigures({ points }: Sweep): string[] {
  const moved = movedFigures(points).filter((id) => points.some((point) => figureIn(point, id)));
  return [...new Set(['turns', 'firstMover', ...moved])];
}

function sweepTable({ points, option }: Sweep, trial: Trial, id: string): TextTable {
  const found = points.flatMap((point) => {
    const figure = figureIn(point, id);
    return figure ? { label: point.label, figure } : [];
  });
  return {
    title: must(found[0]).figure.label,
    head: [findOption(trial.game, option).label, 'Value', LIKELY, 'Games'],
    rows: found.map(({ label, figure }) => [label, ...figureCells(figure)]),
  };
}

function rankTable({ ranking, subject }: Ranking, trial: Trial): TextTable {
  const rows = ranking.map(({ name, score, interval, games, flag }, place) => [
    `${place + 1}. ${printable(name)}`,
    amountText(score, 'score'),
    rangeText(interval, 'score'),
    wholeText(games),
    flag ?? '',
  ]);
  const { label } = findSubject(trial.game, subject);
  return { title: `${label}, best first`, head: ['Name', 'Score', LIKELY, 'Games', 'Flag'], rows };
}
