import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { exp } from '../arithmetic.ts';
import type { Weigh, WeightTable } from '../weighing.ts';
import { inHindsight } from './returns.ts';

/** Only the features that are not 0, each by its place among all the weights. */
type Sparse = [place: number, value: number][];

/** One choice that might have gone another way. */
export interface Lesson {
  /** The features of the option taken, less those that were to be expected. */
  readonly surprise: Sparse;
  /** How much better the chooser's game then went than was forecast. */
  readonly advantage: number;
}

/** An option that is this unlikely beside the best is never tried. */
const UNLIKELY = 0.005;
const PATIENCE = 0.7;

/** Plays both seats of a game by a table of weights, a little at random, and notes what came of it. */
export class Pupil<Table extends WeightTable> {
  readonly weights: Float64Array;
  /** Each weight's place, by its group and its name. */
  readonly #places: WeightTable;
  readonly #random: Random;
  readonly #temperature: number;
  #weighed: Sparse = [];
  #chances: number[] = [];
  #choices: { surprise: Sparse; seat: Seat; turn: number }[] = [];

  constructor(table: Table, temperature: number, random: Random) {
    const weights: number[] = [];
    this.#places = mapWeights(table, (weight) => weights.push(weight) - 1);
    this.weights = Float64Array.from(weights);
    this.#temperature = temperature;
    this.#random = random;
  }

  table(): Table {
    return mapWeights(this.#places, (place) => must(this.weights[place])) as Table;
  }

  readonly weigh: Weigh<Table> = (group, features, times = 1) => {
    const places = must(this.#places[group as string]);
    let sum = 0;
    for (const name in features) {
      const value = Number(features[name] ?? 0) * times;
      if (value === 0) continue;
      const place = must(places[name]);
      this.#weighed.push([place, value]);
      sum += value * must(this.weights[place]);
    }
    return sum;
  };

  /** One of the options, the likelier the more that it gains. `gainOf` must add up by `weigh`. */
  choose<Option>(seat: Seat, options: readonly Option[], gainOf: (one: Option) => number): Option {
    const weighed = options.map((option) => {
      this.#weighed = [];
      return { option, gain: gainOf(option), features: this.#weighed, odds: 0 };
    });
    const most = Math.max(...weighed.map(({ gain }) => gain));
    for (const one of weighed) one.odds = exp((one.gain - most) / this.#temperature);
    const likely = weighed.filter(({ odds }) => odds > UNLIKELY);
    if (likely.length === 1) return must(likely[0]).option;

    const allOdds = likely.reduce((sum, { odds }) => sum + odds, 0);
    let left = this.#random.fraction() * allOdds;
    const taken = likely.find(({ odds }) => (left -= odds) < 0) ?? must(likely[0]);

    const surprise = new Map<number, number>();
    for (const one of likely) {
      const share = (one === taken ? 1 : 0) - one.odds / allOdds;
      for (const [place, value] of one.features) {
        surprise.set(place, (surprise.get(place) ?? 0) + share * value);
      }
    }
    this.#choices.push({ surprise: [...surprise], seat, turn: this.#chances.length - 1 });
    return taken.option;
  }

  /** The first seat's expected score: before any choice, as each turn begins, and at the end. */
  expect(chance: number): void {
    this.#chances.push(chance);
  }

  /** What the game just played has to teach. */
  lessons(): Lesson[] {
    const targets = inHindsight(this.#chances, PATIENCE);
    const lessons = this.#choices.map(({ surprise, seat, turn }) => {
      const gain = must(targets[turn]) - must(this.#chances[turn]);
      return { surprise, advantage: seat === 0 ? gain : -gain };
    });
    this.#chances = [];
    this.#choices = [];
    return lessons;
  }
}

function mapWeights(table: WeightTable, change: (weight: number) => number): WeightTable {
  return Object.fromEntries(
    Object.entries(table).map(([group, weights]) => [
      group,
      Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, change(weight)])),
    ]),
  );
}
