import { refuse } from '../engine/errors.ts';
import { checkSeatNumber } from '../engine/seat-paths.ts';
import { didYouMean, listed, printable, quote } from '../engine/words.ts';
import { botsFor, type Goal, type TuneExperiment } from './experiment.ts';
import type { GoalOutcome } from './findings.ts';
import { isAboutFairness } from './main-changes.ts';
import { figuresOf, seatMeasureId, type MeasureInfo } from './measures.ts';
import { isSeatSetting } from './settings.ts';
import { excludes, type Estimate, type Interval } from './statistics.ts';
import { figureOrSeat, seatOfMeasure, type Summary } from './summary.ts';
import { skillTestOf, type Trial } from './trial.ts';
import { estimateText, roundText } from './wording.ts';

/** Near enough: five points for a share or a score, and a tenth of the target for a mean. */
const NEAR_SHARE = 0.05;
const NEAR_MEAN = 0.1;

/** With `even` spelt out seat by seat. A fair game needs even seats too, once a seat is varied. */
export function goalsOf(experiment: TuneExperiment): Goal[] {
  const { goals, vary } = experiment;
  const varied = vary.flatMap(({ option }) =>
    isSeatSetting(option) ? Number.parseInt(option) : [],
  );
  const isFair = goals.some(
    ({ figure, target }) => figure === 'firstMover' && target === undefined,
  );
  const isAimedAt = goals.some(({ figure }) => seatOfMeasure(figure) !== undefined);
  const others = goals.filter(({ figure }) => figure !== 'even');
  if (others.length === goals.length && !(isFair && varied.length > 0 && !isAimedAt)) return others;

  const all = [...new Set([...varied, ...(experiment.seats ?? botsFor(experiment)).keys()])];
  const seats = all.length === 2 ? all.slice(0, 1) : all;
  return [...seats.map((seat) => ({ figure: seatMeasureId(seat) })), ...others];
}

function measureOf(trial: Trial, { figure }: Goal): Pick<MeasureInfo, 'id' | 'unit'> {
  const seat = seatOfMeasure(figure);
  if (seat !== undefined) {
    checkSeatNumber(seat, trial.seats.length);
    return { id: figure, unit: 'score' };
  }
  const measures = figuresOf(trial.game);
  const found = measures.find(({ id }) => id === figure);
  if (found) return found;
  const ids = [...measures.map(({ id }) => id), ...[...trial.seats.keys()].map(seatMeasureId)];
  const help = `${didYouMean(figure, ids)} The figures are ${listed(ids)}.`;
  return refuse('bad-argument', `There is no figure ${quote(figure)} to aim at.${help}`);
}

export function checkGoals(trial: Trial, goals: readonly Goal[]): void {
  if (goals.length === 0) refuse('bad-argument', 'Tuning needs a goal, such as a fair start.');
  for (const goal of goals) {
    const { id, unit } = measureOf(trial, goal);
    if (id === 'skill' && !skillTestOf(trial)) {
      const cause = trial.botFiles?.size
        ? "A bot's file has no known skill. Use levels"
        : 'Random bots show no skill. Use better bots';
      refuse('bad-argument', `${cause} for this goal.`);
    }
    const { target = isAboutFairness(id) ? 0 : NaN } = goal;
    if (Number.isFinite(target) && target >= 0 && (unit === 'mean' || target <= 1)) continue;
    const allowed = unit === 'mean' ? 'of 0 or more' : 'from 0 to 1, or from 0% to 100%';
    refuse('bad-argument', `The goal for ${id} needs a target ${allowed}.`);
  }
}

/** Null if no game had anything to say about the figure. */
export function outcomeOf(goal: Goal, summary: Summary): GoalOutcome | null {
  const figure = figureOrSeat(summary, goal.figure);
  if (!figure) return null;
  const { id, label, unit, value, interval } = figure;
  const target = goal.target ?? summary.fairScore;
  const near = unit === 'mean' ? NEAR_MEAN * Math.max(target, 1) : NEAR_SHARE;
  const accepted = [target - near, target + near] as const;
  const verdict = verdictOf(figure, target, accepted);
  return { id, label, unit, value, interval, target, accepted, verdict };
}

/** A goal that is not surely near enough is missed as soon as the target itself is ruled out. */
export function verdictOf(
  { interval }: Pick<Estimate, 'interval'>,
  target: number,
  accepted: Interval,
): GoalOutcome['verdict'] {
  if (interval.every((end) => !excludes(accepted, end))) return 'met';
  return excludes(interval, target) ? 'missed' : 'unsure';
}

/** Whether more games could well turn it to met. */
export function isOpen({ verdict, value, accepted }: GoalOutcome): boolean {
  return verdict === 'unsure' || (verdict === 'missed' && !excludes(accepted, value));
}

/** How far some rules are from the goals. 1 is the edge of near enough for one of them. */
export function missOf(goals: readonly Goal[], summary: Summary): number {
  // A game that never finishes is perfectly fair, and no answer.
  const finishing = goals.some(({ figure }) => figure === 'limited') ? [] : [FINISHING];
  const misses = [...goals, ...finishing].map((goal) => {
    const outcome = outcomeOf(goal, summary);
    if (!outcome) return Number.MAX_SAFE_INTEGER;
    return ((outcome.value - outcome.target) / (outcome.accepted[1] - outcome.target)) ** 2;
  });
  return misses.reduce((sum, miss) => sum + miss, 0);
}

const FINISHING: Goal = { figure: 'limited', target: 0 };

const VERDICTS = {
  met: 'is met',
  missed: 'is missed',
  unsure: 'is not settled by so few games',
};

export function goalSentence(outcome: GoalOutcome): string {
  const { label, unit, target, verdict } = outcome;
  const narrowly = verdict === 'missed' && isOpen(outcome) ? ', though narrowly' : '';
  const goal = `The goal of about ${roundText(target, unit)} ${VERDICTS[verdict]}${narrowly}.`;
  return `${printable(label)}: ${estimateText(outcome, unit)}. ${goal}`;
}
