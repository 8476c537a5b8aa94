import { must } from '../engine/errors.ts';
import { sameValue } from '../engine/options.ts';
import { listed, printable } from '../engine/words.ts';
import type { Difference } from './differences.ts';
import type { Sweep, SweepPoint } from './findings.ts';
import { mainChangesOf } from './main-changes.ts';
import { seatMeasureId } from './measures.ts';
import { idleSentences } from './sameness.ts';
import { seatNames, variedSeats } from './seat-names.ts';
import { findSetting, isSeatSetting } from './settings.ts';
import { addedFlaws } from './spoilers.ts';
import { hasStalemates } from './stalemate.ts';
import type { Summary } from './summary.ts';
import type { Trial } from './trial.ts';
import { roundText, valueLabel } from './wording.ts';

type Swept = Omit<Sweep, 'sentences'>;

export function sweepSentences(trial: Trial, sweep: Swept): string[] {
  const usualArm = must(trial.usualArm);
  const others = sweep.points.filter((_, arm) => arm !== usualArm);
  const same = others.filter(({ identical, games }) => identical === games);
  const idle = trial.arms.flatMap((arm) => idleSentences(trial, must(trial.arms[usualArm]), arm));
  const isIdle = same.length === others.length;
  const sameness = `At ${labelsOf(same)}, every game was the same as usual, move for move.`;
  const changes = changeSentences(trial, sweep);
  return [
    ...(isSeatSetting(sweep.option)
      ? seatSentences(trial, sweep)
      : [openingOf(trial, sweep, changes.length > 0, isIdle)]),
    ...changes,
    ...(same.length > 0 ? [sameness] : []),
    ...new Set(idle),
    ...troubleSentences(trial, sweep),
    ...skippedSentences(trial, sweep),
  ];
}

function labelsOf(points: readonly SweepPoint[]): string {
  return listed(points.map(({ label }) => label));
}

function openingOf({ game }: Trial, sweep: Swept, matters: boolean, isIdle: boolean): string {
  const { option, label, points, usual } = sweep;
  const isDefault = sameValue(usual.value ?? undefined, findSetting(game, option).default);
  const from = isDefault ? `its usual ${usual.label}` : `${usual.label}, as in these rules,`;
  const lead = `Changing "${label}" from ${from}`;
  if (matters) return `${lead} clearly moves these figures.`;
  if (movedFigures(points).length > 0) return `${lead} makes only small differences.`;
  return `${lead} makes no ${isIdle ? '' : 'clear '}difference.`;
}

/** The ids of the figures that clearly differ anywhere from the usual value. */
export function movedFigures(points: readonly SweepPoint[]): string[] {
  const all = points.flatMap(({ fromUsual }) => fromUsual);
  const order = new Set(all.map(({ metric }) => metric));
  return [...order].filter((id) => all.some(({ metric, clear }) => clear && metric === id));
}

function seatSentences(trial: Trial, { option, label, points, usual }: Swept): string[] {
  const seat = Number.parseInt(option);
  const name = printable(must(seatNames(trial)[seat]));
  const scoreAt = ({ seats }: Summary): number => must(seats[seat]).score;
  const scores = points.map((point) => {
    const mark = point.value === usual.value ? 'the usual ' : '';
    return `${roundText(scoreAt(point), 'score')} at ${mark}${point.label}`;
  });
  const isMoved = movedFigures(points).includes(seatMeasureId(seat));
  const gapAt = (point: Summary): number => Math.abs(scoreAt(point) - point.fairScore);
  const nearest = must([...points, usual].toSorted((one, other) => gapAt(one) - gapAt(other))[0]);
  const usually = `Left as it is, ${name} scores ${roundText(scoreAt(usual), 'score')}.`;
  return [
    `${name}'s score, by ${label}: ${listed(scores)}.`,
    ...(points.some(({ value }) => value === usual.value) ? [] : [usually]),
    isMoved
      ? `The seats are nearest to even ${nearest === usual ? 'as they are' : `at ${nearest.label}`}.`
      : 'Luck could explain the gaps between those scores.',
  ];
}

/** For each figure that matters, the furthest that it clearly goes each way. */
function changeSentences(trial: Trial, sweep: Swept): string[] {
  const told = variedSeats(trial).map(seatMeasureId);
  const changes = sweep.points
    .flatMap(({ label: at, fromUsual }) => fromUsual.map((found) => ({ found, at })))
    .filter(({ found }) => found.clear && !told.includes(found.metric))
    .sort((one, other) => Math.abs(other.found.value) - Math.abs(one.found.value));
  const largest = changes.filter(
    ({ found }, place) => changes.findIndex((one) => one.found.metric === found.metric) === place,
  );
  const usual = sweep.usual.value === null ? 'as it is' : `at ${sweep.usual.label}`;
  const textOf = (value: number, { unit }: Difference): string => roundText(value, unit);

  return mainChangesOf(largest.map(({ found }) => found)).map((main) => {
    const ends = [-1, 1].flatMap((sign) => {
      const end = changes.find(
        ({ found }) => found.metric === main.metric && found.value * sign > 0,
      );
      const way = sign > 0 ? 'rising' : 'falling';
      return end ? `${way} to ${textOf(end.found.variant, main)} at ${end.at}` : [];
    });
    const start = `${textOf(main.baseline, main)} with ${sweep.label} ${usual}`;
    return `${printable(main.label)}: ${start}, ${listed(ends)}.`;
  });
}

function troubleSentences(trial: Trial, { label, points }: Swept): string[] {
  const stalled = points.filter(hasStalemates);
  const flawed = points.flatMap((point, arm) =>
    addedFlaws(trial, must(trial.usualArm), arm)
      .slice(0, 1)
      .map((flaw) => `With ${label} at ${point.label}: ${flaw}`),
  );
  if (stalled.length === 0) return flawed;
  return [`Stalemates are common with ${label} at ${labelsOf(stalled)}.`, ...flawed];
}

function skippedSentences({ game }: Trial, { option, label, skipped }: Swept): string[] {
  const [first] = skipped;
  if (!first) return [];
  const labels = skipped.map(({ value }) => valueLabel(findSetting(game, option), value));
  const which = skipped.length > 1 ? `At ${labels[0]}: ` : '';
  return [`Skipped as impossible: ${label} at ${listed(labels)}. ${which}${first.reason}`];
}
