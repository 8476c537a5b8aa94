// How strong each side is at each step of its ladder, fitted to all the games played so far.
// A strength is in log-odds: a side that is 1 above another wins e games for each of the other's.

import { exp } from '../../bots/arithmetic.ts';
import { solve } from '../../bots/fitting/logistic.ts';
import { must } from '../../engine/errors.ts';
import type { Probe } from './probe.ts';

/** What is expected of a side before any game. */
export interface Hunch {
  readonly strength: number;
  /** Its ladder's last step. */
  readonly top: number;
}

/** For each side, its strength at each step. It always rises. */
export type Curves = readonly (readonly number[])[];

/** The strength that a whole ladder is expected to add. */
const LADDER_WORTH = 6;
const STRENGTH_DOUBT = 1.2;
/** How far the worth of steps may be out, as a share of it: of all, of a stretch and of one. */
const DOUBT = { all: 0.5, stretch: 0.4, step: 0.5 };
const STRETCH = 6;
/** However flat the games make a step look, it is taken to be worth this share of a usual one. */
const LEAST_RISE = 0.1;
const MOST_PASSES = 40;
const SETTLED = 1e-4;

/** What each step of a ladder is expected to add. */
export function usualStepOf(top: number): number {
  return LADDER_WORTH / Math.max(top, 1);
}

/** One way in which the truth may differ from the hunches, by about 1 times what it gives. */
type Departure = (side: number, step: number) => number;

/** Logistic regression, with steps that are drawn towards being worth the same. */
export function fitCurves(hunches: readonly Hunch[], probes: readonly Probe[]): Curves {
  const worths = hunches.map(({ top }) => usualStepOf(top));
  const expected: Departure = (side, step) =>
    must(hunches[side]).strength + step * must(worths[side]);
  const departures: Departure[] = [
    (side, step) => step * must(worths[side]) * DOUBT.all,
    ...worths.flatMap((worth, side) => departuresOf(side, worth, probes)),
  ];
  const amounts = fitAmounts(probes.flatMap((probe) => duelsIn(probe, expected, departures)));

  return hunches.map(({ top }, side) => {
    let least = -Infinity;
    return Array.from({ length: top + 1 }, (_, step) => {
      const parts = departures.map((departure) => departure(side, step));
      const strength = Math.max(expected(side, step) + weighted(parts, amounts), least);
      least = strength + must(worths[side]) * LEAST_RISE;
      return strength;
    });
  });
}

function departuresOf(side: number, worth: number, probes: readonly Probe[]): Departure[] {
  const ramp =
    (from: number, length: number, doubt: number): Departure =>
    (whose, step) =>
      whose === side ? Math.min(Math.max(step - from, 0), length) * worth * doubt : 0;

  const tried = [...new Set([0, ...probes.map(({ steps }) => must(steps[side]))])];
  tried.sort((one, other) => one - other);
  const stretches = Array.from({ length: Math.ceil(must(tried.at(-1)) / STRETCH) }, (_, place) =>
    ramp(place * STRETCH, STRETCH, DOUBT.stretch),
  );
  // The games cannot tell apart the steps between two that were tried.
  const gaps = tried.slice(1).map((to, place) => {
    const from = must(tried[place]);
    return ramp(from, to - from, DOUBT.step / Math.sqrt(to - from));
  });
  return [(whose) => (whose === side ? STRENGTH_DOUBT : 0), ...stretches, ...gaps];
}

/** The games of a probe that one of two sides won. */
interface Duel {
  readonly games: number;
  readonly won: number;
  /** The first side's, by the hunches; and what each departure would add to it. */
  readonly lead: number;
  readonly parts: readonly number[];
}

function duelsIn({ steps, wins }: Probe, expected: Departure, departures: Departure[]): Duel[] {
  // A win counts against every other side, but must weigh only as one game.
  const weight = 2 / steps.length;
  return steps.flatMap((step, side) =>
    steps.slice(0, side).map((rivalStep, rival) => {
      const leadBy = (measure: Departure): number =>
        measure(side, step) - measure(rival, rivalStep);
      return {
        games: (must(wins[side]) + must(wins[rival])) * weight,
        won: must(wins[side]) * weight,
        lead: leadBy(expected),
        parts: departures.map(leadBy),
      };
    }),
  );
}

/** The likeliest amount of each departure, by Newton's method. */
function fitAmounts(duels: readonly Duel[]): number[] {
  let amounts = duels[0]?.parts.map(() => 0) ?? [];
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const changes = solve(equationsAt(amounts, duels));
    const largest = Math.max(0, ...changes.map(Math.abs));
    // A whole step from a very wrong hunch would overshoot.
    amounts = amounts.map((amount, at) => amount + must(changes[at]) / Math.max(largest, 1));
    if (largest < SETTLED) break;
  }
  return amounts;
}

/** Each is a row of the curvature, followed by the slope. */
function equationsAt(amounts: readonly number[], duels: readonly Duel[]): Float64Array[] {
  const chances = duels.map(({ lead, parts }) => 1 / (1 + exp(-lead - weighted(parts, amounts))));
  return amounts.map((amount, at) => {
    const equation = new Float64Array(amounts.length + 1);
    equation[at] = 1;
    equation[amounts.length] = -amount;
    duels.forEach(({ games, won, parts }, place) => {
      const [part, chance] = [must(parts[at]), must(chances[place])];
      if (part === 0) return;
      const spread = games * chance * (1 - chance);
      [...parts.map((other) => other * spread), won - games * chance].forEach((term, column) => {
        equation[column] = must(equation[column]) + part * term;
      });
    });
    return equation;
  });
}

function weighted(parts: readonly number[], amounts: readonly number[]): number {
  return amounts.reduce((sum, amount, at) => sum + amount * must(parts[at]), 0);
}
