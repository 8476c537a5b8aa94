import { must } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import { inventionsIn } from '../engine/invention.ts';
import { figuresOf, seatMeasureId, type MeasureInfo } from './measures.ts';
import { seatNames, variedSeats } from './seat-names.ts';
import { differenceOf, estimateOf, excludes, valueOf } from './statistics.ts';
import type { Interval, Unit } from './statistics.ts';
import { sumsIn } from './summary.ts';
import { noSums, type Sums } from './sums.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';

export interface Difference {
  /** The figure's id. */
  readonly metric: string;
  readonly label: string;
  readonly unit: Unit;
  readonly baseline: number;
  readonly variant: number;
  /** The variant less the baseline. */
  readonly value: number;
  /** Widened so that all of a run's intervals hold together 95% of the time. */
  readonly interval: Interval;
  /** Whether the interval leaves out 0. */
  readonly clear: boolean;
  /** The games that it rests on, on the side that has fewer. */
  readonly games: number;
}

/** The seats whose scores tell the rest, those that vary first. Of two, one mirrors the other. */
export function tellingSeats(trial: Trial): Seat[] {
  const seats = [...new Set([...variedSeats(trial), ...trial.seats.keys()])];
  return seats.length === 2 ? seats.slice(0, 1) : seats;
}

/** Each figure added makes the others harder to prove, so seats that are alike are left out. */
function comparedIn(trial: Trial): MeasureInfo[] {
  const names = seatNames(trial);
  const scores = tellingSeats(trial).map((seat): MeasureInfo => ({
    id: seatMeasureId(seat),
    label: `${names[seat]}'s score`,
    unit: 'score',
  }));
  if (variedSeats(trial).length > 0) return [...scores, ...figuresOf(trial.game)];

  const seats = must(trial.arms[0]).seats ?? trial.seats;
  const settings = seats.map((seat) => JSON.stringify({ ...seat, name: undefined }));
  const isOneSided = trial.arms.some(({ rules }) =>
    inventionsIn(rules).some(({ heldBy }) => heldBy),
  );
  return [...figuresOf(trial.game), ...(isOneSided || new Set(settings).size > 1 ? scores : [])];
}

/** For each arm after the first, how it differs from the first. */
export function differencesOf(trial: Trial, tally: Tally): Difference[][] {
  return differencesFrom(trial, tally, 0).slice(1);
}

/** For every arm, how it differs from the first or from the trial's `usualArm`. */
export function differencesFrom(trial: Trial, tally: Tally, base: number): Difference[][] {
  const first = sumsIn(trial, tally, base);
  const measures = comparedIn(trial).filter(({ id }) => first(id).games > 0);
  const together = measures.length * (trial.arms.length - 1);

  return trial.arms.map((_, arm) => {
    const sumsOf = sumsIn(trial, tally, arm);
    return measures
      .filter(({ id }) => arm !== base && sumsOf(id).games > 0)
      .map((measure) => {
        const sums = sumsOf(measure.id);
        const other = base === 0 ? sums : { ...sums, paired: sums.withUsual ?? noSums().paired };
        return differenceIn(measure, first(measure.id), other, together);
      });
  });
}

function differenceIn(
  { id, label, unit }: MeasureInfo,
  first: Sums,
  other: Sums,
  together: number,
): Difference {
  const { value, interval: widest } = differenceOf(first, other, together);
  // Nothing falls below nought, and no share rises above the whole.
  const [least, most] = estimateOf(first, unit, together).interval;
  const interval = [
    Math.max(widest[0], Math.min(0 - most, value)),
    unit === 'mean' ? widest[1] : Math.min(widest[1], 1 - least),
  ] as const;
  return {
    metric: id,
    label,
    unit,
    baseline: valueOf(first),
    variant: valueOf(other),
    value,
    interval,
    clear: excludes(interval, 0),
    games: Math.min(first.games, other.games),
  };
}
