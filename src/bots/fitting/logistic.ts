import { must } from '../../engine/errors.ts';
import { exp } from '../arithmetic.ts';

export interface Example<Name extends string> {
  readonly features: Readonly<Record<Name, number>>;
  /** From 0 to 1: a result, or the mean of several. */
  readonly score: number;
}

const MOST_STEPS = 25;
const SETTLED = 1e-6;

/**
 * Logistic regression by Newton's method: the log-odds that each feature brings. There is no
 * intercept, unless a feature is constant. `ridge` pulls towards 0, on each feature's own scale.
 */
export function fitLogistic<Name extends string>(
  examples: readonly Example<Name>[],
  ridge = 1e-4,
): Record<Name, number> {
  const names = Object.keys(must(examples[0]).features) as Name[];
  const scales = names.map((name) => scaleOf(examples.map(({ features }) => features[name])));
  const rows = examples.map(({ features, score }) => ({
    values: Float64Array.from(names, (name, at) => features[name] / must(scales[at])),
    score,
  }));

  let weights = names.map(() => 0);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const step = newtonStep(rows, weights, ridge * rows.length);
    weights = weights.map((weight, at) => weight + must(step[at]));
    if (step.every((change) => Math.abs(change) < SETTLED)) break;
  }

  const fitted = names.map((name, at) => [name, must(weights[at]) / must(scales[at])]);
  return Object.fromEntries(fitted) as Record<Name, number>;
}

function scaleOf(values: readonly number[]): number {
  return Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length) || 1;
}

interface Row {
  readonly values: Float64Array;
  readonly score: number;
}

function newtonStep(rows: readonly Row[], weights: readonly number[], penalty: number): number[] {
  const size = weights.length;
  // Each equation is a row of the curvature, followed by that weight's slope.
  const equations = weights.map((weight, at) => {
    const equation = new Float64Array(size + 1);
    equation[at] = penalty;
    equation[size] = -penalty * weight;
    return equation;
  });

  for (const { values, score } of rows) {
    const logOdds = weights.reduce((sum, weight, at) => sum + weight * (values[at] as number), 0);
    const chance = 1 / (1 + exp(-logOdds));
    for (const [at, equation] of equations.entries()) {
      const value = values[at] as number;
      if (value === 0) continue;
      addTo(equation, values, value * chance * (1 - chance));
      equation[size] = (equation[size] as number) + value * (score - chance);
    }
  }
  return solve(equations);
}

/** Gauss–Jordan elimination. The curvature is positive definite, so it needs no pivoting. */
export function solve(equations: readonly Float64Array[]): number[] {
  for (const [at, pivot] of equations.entries()) {
    for (const other of equations) {
      if (other !== pivot) addTo(other, pivot, -must(other[at]) / must(pivot[at]));
    }
  }
  return equations.map((equation, at) => must(equation.at(-1)) / must(equation[at]));
}

function addTo(target: Float64Array, source: Float64Array, times: number): void {
  for (let at = 0; at < source.length; at++) {
    target[at] = (target[at] as number) + times * (source[at] as number);
  }
}
