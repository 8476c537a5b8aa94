/** A network's weights in thousandths: for each feature one to each unit, and then each unit's own. */
export interface Fitted {
  readonly features: Readonly<Record<string, readonly number[]>>;
  readonly units: readonly number[];
}

export const THOUSAND = 1000;

/** One layer of units between the features and the log-odds. All but the first are cut off at 0. */
export class Network {
  readonly width: number;
  /** A row for each feature, and a last row for the units. */
  readonly weights: Float64Array;
  /** What each unit gave for the last position. */
  readonly activity: Float64Array;

  constructor(width: number, weights: Float64Array) {
    this.width = width;
    this.weights = weights;
    this.activity = new Float64Array(width);
  }

  /** A feature that was not fitted counts for nothing. */
  static from({ features, units }: Fitted, names: readonly string[]): Network {
    const rows = [...names.map((name) => features[name] ?? units.map(() => 0)), units];
    return new Network(
      units.length,
      Float64Array.from(rows.flat(), (weight) => weight / THOUSAND),
    );
  }

  logOdds(values: Float64Array): number {
    const { width, weights, activity } = this;
    const lastRow = weights.length - width;
    let total = 0;

    // Four sums at a time, which is about twice as quick as one.
    for (let unit = 0; unit < width; unit += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let at = unit, feature = 0; at < lastRow; at += width, feature++) {
        const value = values[feature] as number;
        first += value * (weights[at] as number);
        second += value * (weights[at + 1] as number);
        third += value * (weights[at + 2] as number);
        fourth += value * (weights[at + 3] as number);
      }
      activity[unit] = first;
      activity[unit + 1] = second;
      activity[unit + 2] = third;
      activity[unit + 3] = fourth;
    }

    for (let unit = 0; unit < width; unit++) {
      if (unit > 0 && (activity[unit] as number) < 0) activity[unit] = 0;
      total += (activity[unit] as number) * (weights[lastRow + unit] as number);
    }
    return total;
  }
}
