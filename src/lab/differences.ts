import { inventionsIn } from '../engine/invention.ts';
import { figuresOf, measuresOf, seatMeasureId, type MeasureInfo } from './measures.ts';
import { differenceOf, excludes, valueOf, type Interval, type Unit } from './statistics.ts';
import { sumsIn } from './summary.ts';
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
}

/** Each figure added makes the others harder to prove, so seats that are alike are left out. */
function comparedIn(trial: Trial): MeasureInfo[] {
  const settings = trial.seats.map((seat) => JSON.stringify({ ...seat, name: undefined }));
  const isOneSided = trial.arms.some(({ rules }) =>
    inventionsIn(rules).some(({ heldBy }) => heldBy),
  );
  const unlike = isOneSided || new Set(settings).size > 1;
  // Of two seats, the second only mirrors the first.
  const telling = trial.seats.length === 2 ? [0] : [...trial.seats.keys()];
  const ids = unlike ? telling.map(seatMeasureId) : [];
  return [...figuresOf(trial.game), ...measuresOf(trial).filter(({ id }) => ids.includes(id))];
}

/** For each arm after the first, how it differs from the first. */
export function differencesOf(trial: Trial, tally: Tally): Difference[][] {
  const first = sumsIn(trial, tally, 0);
  const measures = comparedIn(trial).filter(({ id }) => first(id).games > 0);
  const together = measures.length * (trial.arms.length - 1);

  return trial.arms.slice(1).map((_, index) => {
    const other = sumsIn(trial, tally, index + 1);
    return measures
      .filter(({ id }) => other(id).games > 0)
      .map(({ id, label, unit }) => {
        const { value, interval } = differenceOf(first(id), other(id), together);
        const [baseline, variant] = [valueOf(first(id)), valueOf(other(id))];
        const clear = excludes(interval, 0);
        return { metric: id, label, unit, baseline, variant, value, interval, clear };
      });
  });
}
