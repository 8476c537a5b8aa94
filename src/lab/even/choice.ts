import { must } from '../../engine/errors.ts';
import type { Curves, Steps } from './curve.ts';

/** In log-odds, of which 0.04 is a point of score between two sides. */
const EVEN_ALREADY = 0.16;
const NEAR_ENOUGH = 0.05;
/** Luck alone seldom makes a gap of more than this, over the root of the number of games. */
const LUCK = 4.5;

/** The strongest side gets nothing, and each other the smallest step that draws level with it. */
export function evenSteps(curves: Curves, games: number): Steps {
  const target = Math.max(...curves.map((curve) => must(curve[0])));
  const ignored = Math.max(EVEN_ALREADY, games === 0 ? 0 : LUCK / Math.sqrt(games));
  return curves.map((curve) => {
    const misses = curve.map((strength) => Math.abs(strength - target));
    if (must(misses[0]) < ignored) return 0;
    const allowed = Math.max(Math.min(...misses), NEAR_ENOUGH);
    return misses.findIndex((miss) => miss <= allowed);
  });
}

/** How far the strongest side would be above the weakest. */
export function gapAt(curves: Curves, steps: Steps): number {
  const strengths = curves.map((curve, side) => must(curve[must(steps[side])]));
  return Math.max(...strengths) - Math.min(...strengths);
}

export function isSameSteps(one: Steps, other: Steps): boolean {
  return one.every((step, side) => step === other[side]);
}
