import { must } from '../engine/errors.ts';
import { listed, printable } from '../engine/words.ts';
import { CHECKUP_NOTE, checkupTables } from './checkup/layout.ts';
import { HABITS_NOTE, habitsTables } from './habits/layout.ts';
import { moveUsageTable } from './moves/usage.ts';
import type { Difference } from './differences.ts';
import type { Findings, Pairing, Ranking, Sweep, SweepPoint } from './findings.ts';
import { seatMeasureId } from './measures.ts';
import { termsText, variedSeats } from './seat-names.ts';
import { findSetting, isSeatSetting } from './settings.ts';
import { findSubject } from './studies.ts';
import { figureOrSeat, type Figure, type NamedScore, type Summary } from './summary.ts';
import { movedFigures } from './sweep-sentences.ts';
import { skillTestOf, type Arm, type Trial } from './trial.ts';
import { namedUsages } from './usage.ts';
import { amountText, botsText, changeText, gamesText, rangeText } from './wording.ts';
import { FEWEST_FOR_A_RANGE, TOO_FEW, wholeText } from './wording.ts';

/** Findings as text in rows, for a terminal or a page. The first cell of a row names it. */
export interface TextTable {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

const LIKELY = 'Likely range';

/** "Triad: 1,000 games by normal bots", or "Triad, Rainy day: …" for rules with a name. */
export function headingOf({ kind, trial, games }: Findings): string {
  const arm = kind === 'habits' ? 'habit' : 'set of rules';
  const each = trial.arms.length > 1 && kind !== 'checkup' ? ` for each ${arm},` : '';
  const names = new Set(trial.arms.flatMap(({ name }) => name ?? []).reverse());
  const title = [trial.game.name, [...names].join(' against ')].filter(Boolean).join(', ');
  return `${title}: ${gamesText(games)}${each} by ${botsText(trial.bots)}`;
}

/** Those that differ in their rules. The further arms of habits and a check-up differ in their bots. */
export function armsShown({ kind, trial: { arms } }: Findings): readonly Arm[] {
  return kind === 'habits' || kind === 'checkup' ? arms.slice(0, 1) : arms;
}

/** A line for each set of rules played, saying how it and its seats differ from the usual ones. */
export function rulesLinesOf(findings: Findings): string[] {
  const { trial } = findings;
  const { game } = trial;
  const arms = armsShown(findings);
  if (findings.kind === 'sweep') {
    const { option, label, points } = findings;
    const { rules, seed } = must(arms[0]);
    const unvaried = isSeatSetting(option) ? {} : { [option]: findSetting(game, option).default };
    const others = termsText(trial, { label, seed, rules: { ...rules, ...unvaried } });
    const values = listed(points.map((point) => point.label));
    return [`${label} – ${values}. Other rules – ${others || 'the usual ones'}.`];
  }
  return arms.map((arm) => {
    const lead = arms.length > 1 ? arm.label : arm.name;
    const usual = lead === undefined ? 'the usual ones' : 'the usual rules';
    return `${lead ?? 'Rules'} – ${termsText(trial, arm) || usual}.`;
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
    variedSeats(trial).length > 0 &&
      new Set(trial.bots).size > 1 &&
      "The bots take turns in every seat, so a seat's score is not that of one bot.",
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
        ...sweptFigures(findings).map((id) => sweepTable(findings, id)),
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

/** The first mover, each seat, and each bot unless they are all the same. */
export function scoresOf({ firstMover, seats, bots }: Summary): NamedScore[] {
  const kinds = [...new Map(bots.map((bot) => [bot.name, bot])).values()];
  const isShared = (name: string): boolean => bots.filter((bot) => bot.name === name).length > 1;
  return [
    { name: 'First mover', ...firstMover },
    ...seats.map((seat) => ({ ...seat, name: printable(seat.name) })),
    ...(kinds.length > 1 ? kinds : []).map((bot) => ({
      ...bot,
      name: `${isShared(bot.name) ? 'Each' : 'The'} ${bot.name} bot`,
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

function figureCells({ value, interval, unit, games }: Omit<Figure, 'bots'>): string[] {
  const range = unit === 'mean' && games < FEWEST_FOR_A_RANGE ? TOO_FEW : rangeText(interval, unit);
  return [amountText(value, unit), range, wholeText(games)];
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

function changeRange({ interval, unit, games }: Difference): string {
  if (games < FEWEST_FOR_A_RANGE) return TOO_FEW;
  return interval.map((end) => changeText(end, unit)).join(' to ');
}

function differenceTable({ baseline, variant, differences }: Pairing): TextTable {
  const rows = differences.map((difference) => [
    printable(difference.label),
    amountText(difference.baseline, difference.unit),
    amountText(difference.variant, difference.unit),
    changeRange(difference),
    difference.clear ? 'yes' : 'no',
  ]);
  const head = ['Figure', baseline.label, variant.label, 'Likely change', 'Clear'];
  return { title: 'Every figure compared', head, rows };
}

/** A varied seat's score, length and the first move, and whatever else the option moves. */
export function sweptFigures({ option, points }: Sweep): string[] {
  const seat = isSeatSetting(option) ? [seatMeasureId(Number.parseInt(option))] : [];
  return [...new Set([...seat, 'turns', 'firstMover', ...movedFigures(points)])];
}

/** One figure at each value, and at the usual one. */
export function sweptRows(
  { points, usual }: Sweep,
  id: string,
): { title: string; rows: { at: string; figure: Omit<Figure, 'bots'>; change?: Difference }[] } {
  const sides: (Summary & Pick<SweepPoint, 'fromUsual'>)[] = [...points];
  if (points.every(({ value }) => value !== usual.value)) {
    const place = points.filter(({ value }) => Number(value) < Number(usual.value)).length;
    sides.splice(place, 0, { ...usual, fromUsual: [] });
  }
  const rows = sides.flatMap((side) => {
    const figure = figureOrSeat(side, id);
    const change = side.fromUsual.find(({ metric }) => metric === id);
    return figure ? { at: side.label, figure, change } : [];
  });
  // A seat may be named after a different hero at each value.
  const title = rows.find(({ change }) => change)?.change?.label ?? must(rows[0]).figure.label;
  return { title: printable(title), rows };
}

function sweepTable(sweep: Sweep, id: string): TextTable {
  const { title, rows } = sweptRows(sweep, id);
  const changeCell = (at: string, change?: Difference): string => {
    if (!change) return at === sweep.usual.label ? 'usual' : '';
    return change.clear ? changeText(change.value, change.unit) : 'not clear';
  };
  return {
    title,
    head: [sweep.label, 'Value', LIKELY, 'Games', 'Change'],
    rows: rows.map(({ at, figure, change }) => [
      at,
      ...figureCells(figure),
      changeCell(at, change),
    ]),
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
