import { must, refuse } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { didYouMean, listed, quote } from '../engine/words.ts';
import type { Goal } from './experiment.ts';
import type { GoalOutcome } from './findings.ts';
import { figuresOf, type MeasureInfo } from './measures.ts';
import type { Interval } from './statistics.ts';
import { figureIn, type Summary } from './summary.ts';
import { skillTestOf, type Trial } from './trial.ts';
import { estimateText, roundText } from './wording.ts';

/** Near enough: five points for a share or a score, and a tenth of the target for a mean. */
const NEAR_SHARE = 0.05;
const NEAR_MEAN = 0.1;

function measureOf(game: Game, { figure }: Goal): MeasureInfo {
  const measures = figuresOf(game);
  const found = measures.find(({ id }) => id === figure);
  if (found) return { id: found.id, label: found.label, unit: found.unit };
  const ids = measures.map(({ id }) => id);
  const help = `${didYouMean(figure, ids)} The figures are ${listed(ids)}.`;
  return refuse('bad-argument', `There is no figure ${quote(figure)} to aim at.${help}`);
}

export function checkGoals(trial: Trial, goals: readonly Goal[]): void {
  if (goals.length === 0) refuse('bad-argument', 'Tuning needs a goal, such as a fair start.');
  for (const goal of goals) {
    const { id, unit } = measureOf(trial.game, goal);
    if (id === 'skill' && !skillTestOf(trial)) {
      const cause = trial.botFiles?.size
        ? "A bot's file has no known skill. Use levels"
        : 'Random bots show no skill. Use better bots';
      refuse('bad-argument', `${cause} for this goal.`);
    }
    const { target = id === 'firstMover' ? 0 : NaN } = goal;
    if (Number.isFinite(target) && target >= 0 && (unit === 'mean' || target <= 1)) continue;
    const allowed = unit === 'mean' ? 'of 0 or more' : 'from 0 to 1, or from 0% to 100%';
    refuse('bad-argument', `The goal for ${id} needs a target ${allowed}.`);
  }
}

/** Null if no game had anything to say about the figure. */
export function outcomeOf(game: Game, goal: Goal, summary: Summary): GoalOutcome | null {
  const measure = measureOf(game, goal);
  const figure = figureIn(summary, measure.id);
  if (!figure) return null;
  const target = goal.target ?? summary.fairScore;
  const near = measure.unit === 'mean' ? NEAR_MEAN * Math.max(target, 1) : NEAR_SHARE;
  const accepted = [target - near, target + near] as const;
  const { value, interval } = figure;
  return { ...measure, value, interval, target, accepted, verdict: verdictOf(interval, accepted) };
}

function verdictOf([low, high]: Interval, [least, most]: Interval): GoalOutcome['verdict'] {
  if (low >= least && high <= most) return 'met';
  return high < least || low > most ? 'missed' : 'unsure';
}

/** How far some rules are from the goals. 1 is the edge of near enough for one of them. */
export function missOf(game: Game, goals: readonly Goal[], summary: Summary): number {
  // A game that never finishes is perfectly fair, and no answer.
  const finishing = goals.some(({ figure }) => figure === 'limited') ? [] : [FINISHING];
  const misses = [...goals, ...finishing].map((goal) => {
    const outcome = outcomeOf(game, goal, summary);
    if (!outcome) return Number.MAX_SAFE_INTEGER;
    return ((outcome.value - outcome.target) / (outcome.accepted[1] - outcome.target)) ** 2;
  });
  return misses.reduce((sum, miss) => sum + miss, 0);
}

const FINISHING: Goal = { figure: 'limited', target: 0 };

const VERDICTS = {
  met: 'is met',
  missed: 'is missed',
  unsure: 'may be met, but it would take more games to be sure',
};

export function goalSentence(outcome: GoalOutcome): string {
  const { label, unit, target, verdict } = outcome;
  const goal = `The goal of about ${roundText(target, unit)} ${must(VERDICTS[verdict])}.`;
  return `${label}: ${estimateText(outcome, unit)}. ${goal}`;
}
