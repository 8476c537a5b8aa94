import { must } from '../../engine/errors.ts';
import type { BySeat } from './types.ts';

export function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

export function meanOf(samples: readonly BySeat[]): BySeat {
  return must(samples[0]).map(
    (_, seat) => sum(samples.map((sample) => must(sample[seat]))) / samples.length,
  );
}

export function within(least: number, most: number, figure: number): number {
  return Math.min(most, Math.max(least, figure));
}

/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, step) => first + step);
}
