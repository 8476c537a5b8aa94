// Whether one trick wins: bots that never and always make a kind of move, against plain ones.

import { must, refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { didYouMean, listed, printable, quote } from '../../engine/words.ts';
import { fullRules, labelled, trialWith, type CheckupExperiment } from '../experiment.ts';
import type { HabitsExperiment } from '../experiment.ts';
import { botMeasureId } from '../measures.ts';
import type { MoveKind } from '../moves/kinds.ts';
import { kindsOf, labelsText } from '../moves/usage.ts';
import { differenceOf, estimateOf, type Estimate } from '../statistics.ts';
import { studyOf } from '../studies.ts';
import { summaryOf, sumsIn, type Score } from '../summary.ts';
import type { Sums } from '../sums.ts';
import type { Tally } from '../tally.ts';
import type { Arm, Trial } from '../trial.ts';
import { roundText } from '../wording.ts';
import type { Habits, HabitScores, HabitVerdict } from './findings.ts';
import type { Habit } from './habit.ts';

/** A habit that moves a score by less than this changes little. */
const SLIGHT = 0.04;
/** To say so, the games must rule out a change of this much. */
const LARGE = 0.07;
const MOST_TOLD = 4;

const USUAL_GAMES = { quick: 400, slow: 60 };
/** In microseconds. */
const SLOW_MOVE = 150;

/** Dozens of habits each get this many, so a game whose bots are slow gets fewer. */
export function usualHabitGames(game: Game): number {
  const move = studyOf(game).checkup?.work.move ?? Infinity;
  return move > SLOW_MOVE ? USUAL_GAMES.slow : USUAL_GAMES.quick;
}

/** One arm of plain bots, whose moves are counted. */
export function plainTrial(experiment: HabitsExperiment | CheckupExperiment): Trial {
  const rules = fullRules(experiment, experiment.rules);
  const trial = trialWith(experiment, [{ ...labelled('These rules', experiment.name), rules }]);
  const bots = [...new Set(trial.bots)];
  if (bots.length > 1) {
    const found = listed(bots.map(printable));
    refuse('bad-seats', `For this every seat needs the same bot, but there are ${found}.`);
  }
  return { ...trial, isBare: true, counts: 'habits' };
}

export function habitArm(plain: Arm, { id, label }: MoveKind, way: Habit['way']): Arm {
  return { ...plain, label: `${label}: ${way}`, habit: { kind: id, way }, isMirrored: true };
}

export function habitsTrial(experiment: HabitsExperiment): Trial {
  const trial = plainTrial(experiment);
  const plain = { ...must(trial.arms[0]), isMirrored: true };
  const arms = kindsAsked(trial, experiment.only).flatMap((kind) => [
    habitArm(plain, kind, 'never'),
    habitArm(plain, kind, 'always'),
  ]);
  return { ...trial, arms: [plain, ...arms] };
}

function kindsAsked(trial: Trial, only: readonly string[] = []): MoveKind[] {
  const kinds = kindsOf(trial);
  const ids = kinds.map(({ id }) => id);
  for (const id of only.filter((asked) => !ids.includes(asked))) {
    const help = `${didYouMean(id, ids)} It has ${listed(ids)}.`;
    refuse('bad-argument', `${trial.game.name} has no kind of move ${quote(id)}.${help}`);
  }
  return kinds.filter(({ id }) => only.length === 0 || only.includes(id));
}

export function habitsOf(trial: Trial, tally: Tally): Habits {
  const { rules, fairScore } = summaryOf(trial, tally, 0);
  const sumsAt = (arm: number): Sums => sumsIn(trial, tally, arm)(botMeasureId(0));
  const scoreAt = (arm: number): Score => {
    const { value, interval } = estimateOf(sumsAt(arm), 'score');
    return { score: value, interval };
  };
  const wasChoice = (arm: number, place: number): boolean =>
    (tally.arms[arm]?.uses[place]?.choices ?? 0) > 0;
  const tried = kindsOf(trial).flatMap(({ id, label }, place) => {
    const arm = trial.arms.findIndex(({ habit }) => habit?.kind === id);
    return arm < 0 ? [] : { id, label, arm, isChoice: wasChoice(0, place) };
  });

  const together = 2 * tried.filter(({ isChoice }) => isChoice).length;
  const effectAt = (arm: number): Effect =>
    effectOf((tests) => differenceOf(sumsAt(0), sumsAt(arm), tests), together);
  const habits = tried.map(({ id, label, arm, isChoice }) => ({
    id,
    label,
    never: scoreAt(arm),
    always: scoreAt(arm + 1),
    verdict: isChoice ? verdictOf(effectAt(arm), effectAt(arm + 1)) : 'forced',
  }));
  return { kind: 'habits', rules, fairScore, habits, sentences: sentencesOn(habits, fairScore) };
}

type Effect = 'better' | 'worse' | 'same' | 'unsure';

function effectOf(changeAmong: (tests: number) => Estimate, together: number): Effect {
  const { value, interval } = changeAmong(together);
  if (value >= SLIGHT && interval[0] > 0) return 'better';
  if (value <= -SLIGHT && interval[1] < 0) return 'worse';
  const [low, high] = changeAmong(1).interval;
  return Math.abs(value) < SLIGHT && low > -LARGE && high < LARGE ? 'same' : 'unsure';
}

function verdictOf(never: Effect, always: Effect): HabitVerdict {
  if (always === 'better') return 'wins';
  if (never === 'better' || (never === 'same' && always === 'worse')) return 'trap';
  if (never === 'worse' && always === 'same') return 'must';
  if (never === 'worse' || always === 'worse') return 'matters';
  return never === 'same' && always === 'same' ? 'harmless' : 'unsure';
}

function sentencesOn(habits: readonly HabitScores[], fairScore: number): string[] {
  const sway = ({ never, always }: HabitScores): number =>
    Math.abs(never.score - fairScore) + Math.abs(always.score - fairScore);
  const judged = (verdict: HabitVerdict): HabitScores[] =>
    habits.filter((habit) => habit.verdict === verdict).sort((a, b) => sway(b) - sway(a));
  const scored = (habit: HabitScores): { label: string } => {
    const [never, always] = [habit.never, habit.always].map((one) => roundText(one.score, 'score'));
    return { label: `${habit.label} (never ${never}, always ${always})` };
  };
  const told = (opening: string, found: readonly { label: string }[]): string[] =>
    found.length > 0 ? [`${opening}: ${labelsText(found)}.`] : [];
  const withScores = (verdict: HabitVerdict): { label: string }[] =>
    judged(verdict).map((habit, place) => (place < MOST_TOLD ? scored(habit) : habit));

  const even = roundText(fairScore, 'score');
  const wins = told(`Always doing it beats the plain bot's ${even}`, withScores('wins'));
  return [
    ...(wins.length > 0 ? wins : [`No habit clearly beats the plain bot, which scores ${even}.`]),
    ...told('Choices that matter, since a fixed habit loses', withScores('matters')),
    ...told('Traps, which can do much harm and little good', withScores('trap')),
    ...told('Not real choices, since it is always as well to do it', withScores('must')),
    ...told('Choices that make little difference', judged('harmless')),
    ...told('Not choices at all, being forced or never on offer', judged('forced')),
    ...told('Too few games to tell', judged('unsure')),
  ];
}
