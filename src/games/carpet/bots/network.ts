import { chanceFrom } from '../../../bots/network.ts';

/** A network's weights in thousandths: each feature's for each unit, and then the units' own. */
export interface Fitted {
  readonly features: Readonly<Record<string, readonly number[]>>;
  readonly units: readonly number[];
}

export const THOUSAND = 1000;

/**
 * A network like the shared one, laid out in flat arrays, since each move asks it about a dozen
 * positions. Its units come in fours.
 */
export class FlatNetwork {
  /** A row for each feature. */
  readonly #weights: Float64Array;
  readonly #output: Float64Array;
  readonly #units: Float64Array;
  readonly #present: Uint8Array;

  /** A feature that was not fitted counts for nothing. */
  constructor({ features, units }: Fitted, names: readonly string[]) {
    const rows = names.flatMap((name) => features[name] ?? units.map(() => 0));
    this.#weights = Float64Array.from(rows, (weight) => weight / THOUSAND);
    this.#output = Float64Array.from(units, (weight) => weight / THOUSAND);
    this.#units = new Float64Array(units.length);
    this.#present = new Uint8Array(names.length);
  }

  /** The mover's expected score. */
  forecast(values: Float64Array): number {
    const weights = this.#weights;
    const units = this.#units;
    const width = units.length;

    // Many features are 0, and add nothing.
    const present = this.#present;
    let count = 0;
    for (let feature = 0; feature < present.length; feature++) {
      if (values[feature] !== 0) present[count++] = feature;
    }

    // Four sums at a time, so that each value is fetched a quarter as often.
    for (let unit = 0; unit < width; unit += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let place = 0; place < count; place++) {
        const feature = present[place] as number;
        const value = values[feature] as number;
        const at = feature * width + unit;
        first += value * (weights[at] as number);
        second += value * (weights[at + 1] as number);
        third += value * (weights[at + 2] as number);
        fourth += value * (weights[at + 3] as number);
      }
      units[unit] = first;
      units[unit + 1] = second;
      units[unit + 2] = third;
      units[unit + 3] = fourth;
    }
    return chanceFrom(units, this.#output);
  }
}
