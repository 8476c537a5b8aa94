import { must } from '../../engine/errors.ts';
import { createRandom } from '../../engine/random.ts';
import type { Effort } from '../training.ts';
import type { WeightTable } from '../weighing.ts';
import { solve } from './logistic.ts';
import { Pupil, type Lesson } from './pupil.ts';

export interface Practice<Table extends WeightTable> extends Effort {
  readonly start: Table;
  /** An option that gains this much less than another is tried 1/e times as often. */
  readonly temperature: number;
  /** Plays one game of two seats, with the pupil in both. */
  play(pupil: Pupil<Table>, seed: string): void;
}

const GAMES_A_ROUND = 2000;
/** A round makes an option e^(pace × its advantage) times as likely. The pace falls to nothing. */
const FIRST_PACE = 30;
/** A weight moves at half pace when it has this many lessons in a round. */
const DOUBT = 300;
/** About the square of a surprise in a feature that is 0 or 1. None should be much smaller. */
const LEAST_SCALE = 0.1;

/**
 * Natural policy gradient. After each round of games, it regresses how well each choice turned out
 * on that choice's features, and moves the weights towards what did well.
 */
export function learnByPractice<Table extends WeightTable>(practice: Practice<Table>): Table {
  const { games, seed, start, temperature } = practice;
  const pupil = new Pupil(start, temperature, createRandom(seed, 'practice'));

  for (let first = 0; first < games; first += GAMES_A_ROUND) {
    const regression = new Regression(pupil.weights.length);
    for (let game = first; game < Math.min(games, first + GAMES_A_ROUND); game++) {
      practice.play(pupil, `${seed} ${game}`);
      for (const lesson of pupil.lessons()) regression.add(lesson);
    }
    const pace = FIRST_PACE * (1 - first / games);
    for (const [place, slope] of regression.slopes().entries()) {
      pupil.weights[place] = must(pupil.weights[place]) + pace * temperature * slope;
    }
  }
  return pupil.table();
}

/** Least squares, with a ridge on each feature's own scale. */
class Regression {
  readonly #equations: Float64Array[];
  readonly #lessons: Float64Array;

  constructor(size: number) {
    this.#equations = Array.from({ length: size }, () => new Float64Array(size + 1));
    this.#lessons = new Float64Array(size);
  }

  add({ surprise, advantage }: Lesson): void {
    const last = this.#lessons.length;
    // What all the options shared has cancelled, but for rounding.
    const telling = surprise.filter(([, value]) => Math.abs(value) > 1e-9);
    for (const [place, value] of telling) {
      const equation = must(this.#equations[place]);
      for (const other of telling) {
        equation[other[0]] = (equation[other[0]] as number) + value * other[1];
      }
      equation[last] = must(equation[last]) + value * advantage;
      this.#lessons[place] = must(this.#lessons[place]) + 1;
    }
  }

  slopes(): number[] {
    for (const [place, equation] of this.#equations.entries()) {
      const lessons = must(this.#lessons[place]);
      const spread = must(equation[place]);
      // Lessons in which the pupil was all but sure say little, however many they are.
      const scale = Math.max(LEAST_SCALE, spread / Math.max(1, lessons));
      equation[place] = spread + DOUBT * scale;
    }
    return solve(this.#equations);
  }
}
