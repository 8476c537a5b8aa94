import { must } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { Rules } from '../engine/options.ts';
import { botMeasureId, figuresOf, measuresOf, seatMeasureId } from './measures.ts';
import type { MeasureInfo } from './measures.ts';
import { seatNames } from './seat-names.ts';
import {
  estimateOf,
  quantileOf,
  valueOf,
  wilson,
  type Estimate,
  type Interval,
} from './statistics.ts';
import type { Sums } from './sums.ts';
import type { NotableGame, Tally } from './tally.ts';
import { skillTestOf, type Trial } from './trial.ts';
import { inventionsOfArm, usageOf, type Usage } from './usage.ts';

/** A win counts 1, and a draw is split among those who share it. */
export interface Score {
  readonly score: number;
  readonly interval: Interval;
}

export interface NamedScore extends Score {
  readonly name: string;
}

export interface Figure extends MeasureInfo, Estimate {
  /** The games that it rests on, and the bots that played them. */
  readonly games: number;
  readonly bots: readonly string[];
}

export interface Lengths {
  readonly mean: number;
  readonly interval: Interval;
  readonly median: Estimate;
  /** One game in ten is no longer than `short`, and one in ten is at least `long`. */
  readonly short: Estimate;
  readonly long: Estimate;
  readonly shortest: NotableGame | null;
  readonly longest: NotableGame | null;
  /** How many games took each number of turns, from 0. */
  readonly counts: readonly number[];
}

/** What the games under one set of rules showed. Every interval is 95%. */
export interface Summary {
  readonly label: string;
  /** What their maker calls the rules. */
  readonly name?: string;
  readonly rules: Rules;
  /** Seats' settings that hold on this side alone, by names such as `1.prizes`. */
  readonly seatChanges?: Rules;
  readonly games: number;
  /** How many games were drawn, leaving out the `limited` ones that the turn limit ended. */
  readonly draws: number;
  readonly limited: number;
  readonly turns: Lengths;
  /** The score of a seat with no advantage. */
  readonly fairScore: number;
  readonly firstMover: Score;
  readonly seats: readonly NamedScore[];
  /** Bots that are the same share one score, since only luck could tell them apart. */
  readonly bots: readonly NamedScore[];
  /** Those that any game had something to say about. */
  readonly figures: readonly Figure[];
  /** Every one in play, with toys' and heroes' powers. */
  readonly inventions: readonly Usage[];
}

/** Looks an arm's sums up by their measure's id. */
export function sumsIn(trial: Trial, tally: Tally, arm: number): (id: string) => Sums {
  const ids = measuresOf(trial).map(({ id }) => id);
  return (id) => must(tally.arms[arm]?.sums[ids.indexOf(id)]);
}

export function summaryOf(trial: Trial, tally: Tally, arm: number): Summary {
  const sumsOf = sumsIn(trial, tally, arm);
  const scoreOf = (id: string): Score => {
    const { value, interval } = estimateOf(sumsOf(id), 'score');
    return { score: value, interval };
  };
  const figures = figuresOf(trial.game).map(({ id, label, unit }) => ({
    id,
    label,
    unit,
    ...estimateOf(sumsOf(id), unit),
    games: sumsOf(id).games,
    bots: (id === 'skill' && skillTestOf(trial)?.bots) || trial.bots,
  }));
  const { label, name, rules, seatChanges } = must(trial.arms[arm]);
  const { usages } = must(tally.arms[arm]);

  return {
    label,
    ...(name && { name }),
    rules,
    ...(seatChanges && { seatChanges }),
    games: tally.rounds,
    draws: sumsOf('draws').top,
    limited: sumsOf('limited').top,
    turns: lengthsOf(tally, arm, sumsOf('turns')),
    fairScore: fairScoreOf(trial.seats.map((_, seat) => sumsOf(seatMeasureId(seat)))),
    firstMover: scoreOf('firstMover'),
    seats: seatNames(trial, trial.arms[arm]).map((called, seat) => ({
      name: called,
      ...scoreOf(seatMeasureId(seat)),
    })),
    bots: botScores(trial, (place) => scoreOf(botMeasureId(place)), tally.rounds),
    figures: figures.filter(({ games }) => games > 0),
    inventions: inventionsOfArm(trial, arm).map(({ id }) => usageOf(usages, id)),
  };
}

function botScores(trial: Trial, scoreAt: (place: number) => Score, games: number): NamedScore[] {
  return trial.bots.map((name, place) => {
    const twins = [...trial.bots.keys()].filter((other) => trial.bots[other] === name);
    if (twins.length === 1 || trial.keepsSeats) return { name, ...scoreAt(place) };
    const score = twins.reduce((sum, twin) => sum + scoreAt(twin).score, 0) / twins.length;
    return { name, score, interval: wilson(score, games) };
  });
}

/** Measured, since a team's win counts 1 for each of its members. */
function fairScoreOf(seats: readonly Sums[]): number {
  const first = must(seats[0]);
  if (first.games === 0) return 1 / seats.length;
  const top = seats.reduce((sum, seat) => sum + seat.top, 0);
  return valueOf({ ...first, top, bottom: first.bottom * seats.length });
}

function lengthsOf(tally: Tally, arm: number, turns: Sums): Lengths {
  const { lengths, shortest, longest } = must(tally.arms[arm]);
  const { value, interval } = estimateOf(turns, 'mean');
  return {
    mean: value,
    interval,
    median: quantileOf(lengths, 0.5),
    short: quantileOf(lengths, 0.1),
    long: quantileOf(lengths, 0.9),
    shortest,
    longest,
    counts: [...lengths],
  };
}

export function figureIn({ figures }: Summary, id: string): Figure | undefined {
  return figures.find((figure) => figure.id === id);
}

/** The seat whose score has this id, if it is a seat's. */
export function seatOfMeasure(id: string): Seat | undefined {
  const digits = /^seat(\d+)$/.exec(id)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** As `figureIn`, but a seat's score counts as a figure too. */
export function figureOrSeat(summary: Summary, id: string): Omit<Figure, 'bots'> | undefined {
  const seat = summary.seats[seatOfMeasure(id) ?? -1];
  if (!seat || summary.games === 0) return figureIn(summary, id);
  const { name, score: value, interval } = seat;
  return { id, label: `${name}'s score`, unit: 'score', value, interval, games: summary.games };
}
