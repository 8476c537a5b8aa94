import { Descent } from '../../../bots/fitting/descent.ts';
import { must } from '../../../engine/errors.ts';
import type { Random } from '../../../engine/random.ts';
import { THOUSAND, type Fitted } from '../bots/network.ts';

/** A position's features, and what the side to move went on to score. */
export interface Lesson {
  readonly values: Float32Array;
  readonly score: number;
}

const UNITS = 24;
const BATCH = 64;
/** Lessons are plentiful and never stop coming, so weights need little holding back. */
const DECAY = 2e-5;
const LEAST_SPREAD = 0.1;

/**
 * Trains the judge's network. Inside, each feature is centred and scaled, so that all learn at
 * one pace. The first feature must be the constant 1.
 */
export class Learner {
  readonly #names: readonly string[];
  readonly #means: readonly number[];
  readonly #spreads: readonly number[];
  readonly #random: Random;
  readonly #descent: Descent;

  /** Without `start`, it begins from small random weights. */
  constructor(names: readonly string[], sample: readonly Lesson[], random: Random, start?: Fitted) {
    const meanOf = (measure: (values: Float32Array) => number): number =>
      sample.reduce((sum, { values }) => sum + measure(values), 0) / sample.length;
    this.#names = names;
    this.#means = names.map((_, at) => (at === 0 ? 0 : meanOf((values) => must(values[at]))));
    this.#spreads = this.#means.map((mean, at) => {
      const variance = meanOf((values) => (must(values[at]) - mean) ** 2);
      return Math.max(LEAST_SPREAD, Math.sqrt(variance));
    });
    this.#random = random;
    this.#descent = new Descent(names.length, UNITS, random, DECAY);
    if (start) this.#load(start);
  }

  /** Learns from so many lessons, drawn at random. */
  study(lessons: readonly Lesson[], draws: number, pace: number): void {
    const scaled = new Float32Array(this.#names.length);
    for (let drawn = 1; drawn <= draws; drawn++) {
      const { values, score } = this.#random.pick(lessons);
      for (let at = 0; at < scaled.length; at++) {
        scaled[at] =
          ((values[at] as number) - (this.#means[at] as number)) / (this.#spreads[at] as number);
      }
      this.#descent.study(scaled, score);
      if (drawn % BATCH === 0) this.#descent.step(pace);
    }
  }

  fitted(): Fitted {
    const shifts = this.#means.map((mean, at) => -mean / must(this.#spreads[at]));
    const scales = this.#spreads.map((spread) => 1 / spread);
    const rows = this.#descent.rows
      .slice(0, UNITS)
      .map((row) => rescaled([...row], shifts, scales));
    const whole = (weight: number | undefined): number => Math.round(must(weight) * THOUSAND);
    return {
      features: Object.fromEntries(
        this.#names.map((name, at) => [name, rows.map((row) => whole(row[at]))]),
      ),
      units: [...this.#descent.output].map(whole),
    };
  }

  #load({ features, units }: Fitted): void {
    for (const [unit, row] of this.#descent.rows.slice(0, UNITS).entries()) {
      const weights = this.#names.map((name) => (features[name]?.[unit] ?? 0) / THOUSAND);
      row.set(rescaled(weights, this.#means, this.#spreads));
    }
    this.#descent.output.set(units.map((weight) => weight / THOUSAND));
  }
}

/** A unit's weights, for features that have each had a shift taken off and been divided by a scale. */
function rescaled(
  weights: readonly number[],
  shifts: readonly number[],
  scales: readonly number[],
): number[] {
  const bias = weights.reduce((sum, weight, at) => sum + weight * must(shifts[at]), 0);
  return weights.map((weight, at) => weight * must(scales[at]) + (at === 0 ? bias : 0));
}
