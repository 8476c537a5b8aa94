import { must } from '../../../engine/errors.ts';
import type { Random } from '../../../engine/random.ts';
import { logistic } from '../bots/judge.ts';
import { Network, THOUSAND, type Fitted } from '../bots/network.ts';

/** A position's features, and what the side to move went on to score. */
export interface Lesson {
  readonly values: Float32Array;
  readonly score: number;
}

const WIDTH = 24;
const BATCH = 64;
/** The shares of Adam's running means that each step renews. */
const MOMENTUM = 0.1;
const MEMORY = 0.002;
const DECAY = 0.01;
const LEAST_SPREAD = 0.1;

/**
 * Trains a network by Adam. Inside, each feature is centred and scaled, without which it learns
 * far more slowly. The first feature must be the constant 1.
 */
export class Learner {
  readonly #names: readonly string[];
  readonly #means: readonly number[];
  readonly #spreads: readonly number[];
  readonly #network: Network;
  readonly #scaled: Float64Array;
  readonly #slopes: Float64Array;
  readonly #drift: Float64Array;
  readonly #noise: Float64Array;
  #steps = 0;

  /** Begins from `start`, or from small random weights. */
  constructor(names: readonly string[], sample: readonly Lesson[], start: Fitted | Random) {
    const meanOf = (measure: (values: Float32Array) => number): number =>
      sample.reduce((sum, { values }) => sum + measure(values), 0) / sample.length;
    this.#names = names;
    this.#means = names.map((_, at) => (at === 0 ? 0 : meanOf((values) => must(values[at]))));
    this.#spreads = this.#means.map((mean, at) => {
      const variance = meanOf((values) => (must(values[at]) - mean) ** 2);
      return Math.max(LEAST_SPREAD, Math.sqrt(variance));
    });

    const size = (names.length + 1) * WIDTH;
    this.#network =
      'units' in start
        ? rescaled(Network.from(start, names), this.#means, this.#spreads)
        : new Network(
            WIDTH,
            Float64Array.from({ length: size }, () => (start.fraction() - 0.5) / 6),
          );
    this.#scaled = new Float64Array(names.length);
    this.#slopes = new Float64Array(size);
    this.#drift = new Float64Array(size);
    this.#noise = new Float64Array(size);
  }

  /** Learns from so many lessons, drawn at random. */
  study(lessons: readonly Lesson[], draws: number, pace: number, random: Random): void {
    for (let drawn = 0; drawn < draws; drawn += BATCH) {
      for (let place = 0; place < BATCH; place++) this.#addSlopes(random.pick(lessons));
      this.#step(pace);
    }
  }

  fitted(): Fitted {
    const shifts = this.#means.map((mean, at) => -mean / must(this.#spreads[at]));
    const { weights } = rescaled(
      this.#network,
      shifts,
      this.#spreads.map((spread) => 1 / spread),
    );
    const row = (at: number): number[] =>
      [...weights.subarray(at * WIDTH, (at + 1) * WIDTH)].map((weight) =>
        Math.round(weight * THOUSAND),
      );
    return {
      features: Object.fromEntries(this.#names.map((name, at) => [name, row(at)])),
      units: row(this.#names.length),
    };
  }

  #addSlopes({ values, score }: Lesson): void {
    const scaled = this.#scaled;
    const slopes = this.#slopes;
    for (let at = 0; at < scaled.length; at++) {
      scaled[at] =
        ((values[at] as number) - (this.#means[at] as number)) / (this.#spreads[at] as number);
    }
    const error = score - logistic(this.#network.logOdds(scaled));
    const { weights, activity } = this.#network;

    const lastRow = scaled.length * WIDTH;
    for (let unit = 0; unit < WIDTH; unit++) {
      if (activity[unit] === 0) continue;
      const own = lastRow + unit;
      slopes[own] = (slopes[own] as number) + error * (activity[unit] as number);
      const blame = error * (weights[own] as number);
      for (let at = unit, feature = 0; at < lastRow; at += WIDTH, feature++) {
        slopes[at] = (slopes[at] as number) + blame * (scaled[feature] as number);
      }
    }
  }

  #step(pace: number): void {
    const { weights } = this.#network;
    const memory = Math.max(MEMORY, 1 / ++this.#steps);
    for (let at = 0; at < weights.length; at++) {
      const slope = this.#slopes[at] as number;
      const drift = (1 - MOMENTUM) * (this.#drift[at] as number) + MOMENTUM * slope;
      const noise = (1 - memory) * (this.#noise[at] as number) + memory * slope * slope;
      const weight = weights[at] as number;
      weights[at] = weight + pace * (drift / (Math.sqrt(noise) + 1e-6) - DECAY * weight);
      this.#drift[at] = drift;
      this.#noise[at] = noise;
    }
    this.#slopes.fill(0);
  }
}

/** The same network, for features that have each had a shift taken off and been divided by a scale. */
function rescaled(network: Network, shifts: readonly number[], scales: readonly number[]): Network {
  const { width } = network;
  const weights = network.weights.slice();
  for (let at = width; at < weights.length - width; at++) {
    const feature = Math.floor(at / width);
    const weight = must(weights[at]);
    weights[at % width] = must(weights[at % width]) + weight * must(shifts[feature]);
    weights[at] = weight * must(scales[feature]);
  }
  return new Network(width, weights);
}
