import { must } from '../../engine/errors.ts';
import type { Curves } from './curve.ts';
import type { Steps } from './probe.ts';

/** In log-odds, of which 0.04 is a point of score between two sides. */
const EVEN_ALREADY = 0.16;
const NEAR_ENOUGH = 0.05;

/**
 * The strongest side gets nothing, and each other the smallest step that draws level with it.
 * A side gets nothing either if it is behind by less than its `luck`.
 */
export function evenSteps(curves: Curves, luck: readonly number[]): Steps {
  const target = targetOf(curves);
  return curves.map((curve, side) => {
    const misses = curve.map((strength) => Math.abs(strength - target));
    if (must(misses[0]) < Math.max(EVEN_ALREADY, must(luck[side]))) return 0;
    const allowed = Math.max(Math.min(...misses), NEAR_ENOUGH);
    return misses.findIndex((miss) => miss <= allowed);
  });
}

/** For each head start that is not quite level, the step beside it that might be nearer. */
export function stepsBeside(curves: Curves, steps: Steps): Steps {
  const target = targetOf(curves);
  return curves.map((curve, side) => {
    const step = must(steps[side]);
    const lead = must(curve[step]) - target;
    if (step === 0 || Math.abs(lead) <= NEAR_ENOUGH) return step;
    return Math.min(step - Math.sign(lead), curve.length - 1);
  });
}

function targetOf(curves: Curves): number {
  return Math.max(...curves.map((curve) => must(curve[0])));
}

/** How far the strongest side would be above the weakest. */
export function gapAt(curves: Curves, steps: Steps): number {
  const strengths = curves.map((curve, side) => must(curve[must(steps[side])]));
  return Math.max(...strengths) - Math.min(...strengths);
}

export function isSameSteps(one: Steps, other: Steps): boolean {
  return one.every((step, side) => step === other[side]);
}
