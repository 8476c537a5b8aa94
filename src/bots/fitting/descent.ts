import type { Random } from '../../engine/random.ts';
import { chanceFrom, isLit } from '../network.ts';

/** How hard each weight is pulled towards 0. */
const DECAY = 2e-4;
const FIRST_SPREAD = 0.2;

/** A `Network` in training, by Adam. An input that is always 1 serves as its bias. */
export class Descent {
  readonly #units: Float64Array;
  /** Each unit's weights for the inputs in turn, and last the output's for the units. */
  readonly rows: Float64Array[];
  readonly #slopes: Float64Array[];
  readonly #drifts: Float64Array[];
  readonly #squares: Float64Array[];
  readonly #decay: number;
  #examples = 0;

  constructor(inputs: number, units: number, random: Random, decay = DECAY) {
    const blank = (): Float64Array[] =>
      Array.from({ length: units + 1 }, (_, row) => new Float64Array(row < units ? inputs : units));
    this.#units = new Float64Array(units);
    this.rows = blank().map((row) => row.map(() => FIRST_SPREAD * (random.fraction() - 0.5)));
    this.#slopes = blank();
    this.#drifts = blank();
    this.#squares = blank();
    this.#decay = decay;
  }

  get output(): Float64Array {
    return this.rows[this.#units.length] as Float64Array;
  }

  forecast(inputs: Float32Array): number {
    const units = this.#units;
    for (let unit = 0; unit < units.length; unit++) {
      const row = this.rows[unit] as Float64Array;
      let sum = 0;
      for (let at = 0; at < row.length; at++) sum += (row[at] as number) * (inputs[at] as number);
      units[unit] = sum;
    }
    return chanceFrom(units, this.output);
  }

  /** Notes which way each weight should go, for the forecast to be nearer to `target`. */
  study(inputs: Float32Array, target: number): void {
    const error = this.forecast(inputs) - target;
    const units = this.#units;
    const outputSlopes = this.#slopes[units.length] as Float64Array;

    for (let unit = 0; unit < units.length; unit++) {
      const value = units[unit] as number;
      if (!isLit(unit, value)) continue;
      outputSlopes[unit] = (outputSlopes[unit] as number) + error * value;
      const blame = error * (this.output[unit] as number);
      const slopes = this.#slopes[unit] as Float64Array;
      for (let at = 0; at < slopes.length; at++) {
        slopes[at] = (slopes[at] as number) + blame * (inputs[at] as number);
      }
    }
    this.#examples++;
  }

  /** Moves each weight by about `pace`, as the examples since the last step suggest. */
  step(pace: number): void {
    for (const [index, row] of this.rows.entries()) {
      const slopes = this.#slopes[index] as Float64Array;
      const drifts = this.#drifts[index] as Float64Array;
      const squares = this.#squares[index] as Float64Array;
      for (let at = 0; at < row.length; at++) {
        const weight = row[at] as number;
        const slope = (slopes[at] as number) / this.#examples + this.#decay * weight;
        const drift = (drifts[at] = 0.9 * (drifts[at] as number) + 0.1 * slope);
        const square = (squares[at] = 0.99 * (squares[at] as number) + 0.01 * slope * slope);
        row[at] = weight - (pace * drift) / (Math.sqrt(square) + 1e-8);
      }
      slopes.fill(0);
    }
    this.#examples = 0;
  }
}
