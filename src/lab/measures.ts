import { must } from '../engine/errors.ts';
import type { Game, Result, Seat } from '../engine/game.ts';
import { scoreOf } from '../engine/results.ts';
import type { Followed } from './calibration.ts';
import type { Drama } from './drama.ts';
import type { Unit } from './statistics.ts';
import { studyOf } from './studies.ts';
import type { CountedFigure } from './study.ts';
import type { Reading } from './sums.ts';
import type { Played } from './arm-player.ts';
import { seatOfBot, shiftIn, type Trial } from './trial.ts';

/** A win is this many parts, so that a draw among up to six is a whole number for each. */
const PARTS = 60;
export const NOTHING: Reading = { top: 0, bottom: 0 };

/** One game of a round. */
export interface Observed {
  readonly played: Played;
  readonly round: number;
  /** The better bot's score, in this game or in one played beside it. */
  readonly skill: Reading;
}

export interface MeasureInfo {
  readonly id: string;
  readonly label: string;
  readonly unit: Unit;
}

export interface Measure extends MeasureInfo {
  read(observed: Observed): Reading;
}

/** The average score of some seats. */
export function scoreReading(result: Result, seats: readonly Seat[]): Reading {
  let top = 0;
  for (const seat of seats) top += Math.round(scoreOf(result, seat) * PARTS);
  return { top, bottom: seats.length * PARTS };
}

function each(amount: number | boolean): Reading {
  return { top: Number(amount), bottom: 1 };
}

interface DramaMeasure extends MeasureInfo {
  readonly readDrama: (drama: Drama, game: Followed) => Reading;
}

/** One game alone cannot show these, so a `DramaCounter` reads them. */
export const DRAMA_MEASURES: readonly DramaMeasure[] = [
  {
    id: 'leadChanges',
    label: 'Lead changes a game',
    unit: 'mean',
    readDrama: ({ leadChanges }) => each(leadChanges),
  },
  {
    id: 'comebacks',
    label: 'Wins from well behind',
    unit: 'share',
    readDrama: ({ comeback }, { result }) => (result.draw ? NOTHING : each(comeback)),
  },
];

const COMMON: readonly Measure[] = [
  { id: 'turns', label: 'Turns a game', unit: 'mean', read: ({ played }) => each(played.turns) },
  {
    id: 'firstMover',
    label: "The first mover's score",
    unit: 'score',
    read: ({ played }) => scoreReading(played.result, [played.firstMover]),
  },
  { id: 'skill', label: "The better bot's score", unit: 'score', read: ({ skill }) => skill },
  {
    id: 'draws',
    label: 'Draws',
    unit: 'share',
    read: ({ played: { result } }) => each(result.draw && result.reason !== 'limit'),
  },
  {
    id: 'limited',
    label: 'Games stopped by the turn limit',
    unit: 'share',
    read: ({ played }) => each(played.result.reason === 'limit'),
  },
  ...DRAMA_MEASURES.map(({ id, label, unit }) => ({ id, label, unit, read: () => NOTHING })),
  {
    id: 'choices',
    label: 'Real choices a turn',
    unit: 'mean',
    read: ({ played }) => ({ top: played.choices, bottom: played.turns }),
  },
  {
    id: 'alternatives',
    label: 'Moves on offer at each choice',
    unit: 'mean',
    read: ({ played }) => ({ top: played.alternatives, bottom: played.choices }),
  },
];

function counted({ id, label, outOf }: CountedFigure): Measure {
  const whole = outOf === 'games' ? undefined : outOf;
  return {
    id,
    label,
    unit: outOf === undefined ? 'mean' : 'share',
    read: ({ played: { counts } }) => ({
      top: must(counts[id]),
      bottom: whole === undefined ? 1 : must(counts[whole]),
    }),
  };
}

/** The figures that describe a game, whoever sits where. */
export function figuresOf(game: Game): Measure[] {
  return [...COMMON, ...studyOf(game).figures.map(counted)];
}

export const seatMeasureId = (seat: Seat): string => `seat${seat}`;
export const botMeasureId = (place: number): string => `bot${place}`;

export function seatName({ seats }: Pick<Trial, 'seats'>, seat: Seat): string {
  const name = seats[seat]?.name;
  return (typeof name === 'string' && name.trim()) || `Player ${seat + 1}`;
}

/** Everything that a trial measures, in the order of a tally's sums. */
export function measuresOf(trial: Trial): Measure[] {
  const bySeat = trial.seats.map((_, seat): Measure => {
    const seats = [seat];
    return {
      id: seatMeasureId(seat),
      label: `${seatName(trial, seat)}'s score`,
      unit: 'score',
      read: ({ played }) => scoreReading(played.result, seats),
    };
  });
  const byBot = trial.bots.map((level, place): Measure => ({
    id: botMeasureId(place),
    label: `The ${level} bot's score`,
    unit: 'score',
    read: ({ played, round }) =>
      scoreReading(played.result, [seatOfBot(place, shiftIn(trial, round), trial.bots.length)]),
  }));
  return [...figuresOf(trial.game), ...bySeat, ...byBot];
}
