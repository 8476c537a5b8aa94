import { exp } from '../../../../bots/arithmetic.ts';
import { sharesOf, sum } from '../ballot.ts';

/** The choice that a rival faces, if it holds one of the decks that it may. */
export interface Encounter {
  /** The chance of that deck. */
  readonly odds: number;
  /** For each of the rival's options, my chance with each of mine. */
  readonly payoffs: readonly (readonly number[])[];
  /** How often habit alone would take each of the rival's options. */
  readonly habit: readonly number[];
}

export interface Manner {
  /** The chance that the rival follows habit. */
  readonly trust: number;
  readonly rounds: number;
}

export interface Mix {
  /** How often to take each of my options. */
  readonly odds: readonly number[];
  /** My chance with each, against a rival who knows the mix. */
  readonly chances: readonly number[];
  readonly value: number;
}

/** A share this small is what is left of an early guess, and no part of the mix. */
const CRUMB = 0.002;

/** One side's running regrets (regret matching+), with the last round's taken as a forecast. */
class Learner {
  readonly odds: number[];
  readonly #regrets: number[];

  constructor(options: number) {
    this.odds = filled(options, 1 / options);
    this.#regrets = filled(options, 0);
  }

  learn(gains: readonly number[]): void {
    const { odds } = this;
    const expected = dot(odds, gains);
    let total = 0;
    for (let option = 0; option < odds.length; option++) {
      const missed = (gains[option] as number) - expected;
      const regret = Math.max(0, (this.#regrets[option] as number) + missed);
      this.#regrets[option] = regret;
      total += Math.max(0, regret + missed);
    }
    if (total === 0) return;
    for (let option = 0; option < odds.length; option++) {
      const missed = (gains[option] as number) - expected;
      odds[option] = Math.max(0, (this.#regrets[option] as number) + missed) / total;
    }
  }
}

/**
 * The best mix against a rival who either follows habit or makes the reply that hurts most.
 * With no trust in habit, it is the equilibrium.
 */
export function bestMix(encounters: readonly Encounter[], { trust, rounds }: Manner): Mix {
  const options = encounters[0]?.payoffs[0]?.length ?? 0;
  const fromHabit = filled(options, 0);
  for (const { odds, payoffs, habit } of encounters) {
    payoffs.forEach((row, at) => addTo(fromHabit, row, trust * odds * (habit[at] as number)));
  }
  const rivals = encounters.map((encounter) => {
    const payoffs = undominated(encounter.payoffs);
    const weight = (1 - trust) * encounter.odds;
    return { weight, payoffs, learner: new Learner(payoffs.length), gains: payoffs.map(() => 0.5) };
  });

  const me = new Learner(options);
  const odds = filled(options, 0);
  const chances = filled(options, 0);
  let weights = 0;
  for (let round = 1; round <= rounds; round++) {
    const gains = fromHabit.slice();
    for (const { weight, payoffs, learner, gains: theirs } of rivals) {
      for (let at = 0; at < payoffs.length; at++) {
        theirs[at] = -dot(me.odds, payoffs[at] as number[]);
      }
      learner.learn(theirs);
      for (let at = 0; at < payoffs.length; at++) {
        addTo(gains, payoffs[at] as number[], weight * (learner.odds[at] as number));
      }
    }
    me.learn(gains);
    // Late rounds count most, so that the first wild guesses leave no trace.
    const lateness = Math.max(0, round - rounds / 4);
    addTo(odds, me.odds, lateness);
    addTo(chances, gains, lateness);
    weights += lateness;
  }

  const mix = sharesOf(odds.map((share) => (share / weights < CRUMB ? 0 : share)));
  const worstCases = rivals.map(
    ({ weight, payoffs }) => weight * Math.min(...payoffs.map((row) => dot(mix, row))),
  );
  return {
    odds: mix,
    chances: chances.map((chance) => chance / weights),
    value: dot(mix, fromHabit) + sum(worstCases),
  };
}

/** Leaves out each of the rival's options that is never better for it than some other. */
function undominated(payoffs: Encounter['payoffs']): Encounter['payoffs'] {
  let kept: (readonly number[])[] = [];
  for (const row of payoffs) {
    if (kept.some((other) => isNeverAbove(other, row))) continue;
    kept = kept.filter((other) => !isNeverAbove(row, other));
    kept.push(row);
  }
  return kept;
}

function isNeverAbove(one: readonly number[], other: readonly number[]): boolean {
  for (let at = 0; at < one.length; at++) {
    if ((one[at] as number) > (other[at] as number)) return false;
  }
  return true;
}

/** Odds that add up to 1, and are e times less for each `spread` that a score is lower. */
export function leaningTo(scores: readonly number[], spread: number): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => exp((score - best) / spread));
  return sharesOf(odds.map((share) => (share < CRUMB ? 0 : share)));
}

export function dot(one: readonly number[], other: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < one.length; at++) total += (one[at] as number) * (other[at] as number);
  return total;
}

function addTo(totals: number[], amounts: readonly number[], times: number): void {
  if (times === 0) return;
  for (let at = 0; at < totals.length; at++) {
    totals[at] = (totals[at] as number) + times * (amounts[at] as number);
  }
}

function filled(length: number, value: number): number[] {
  const values: number[] = [];
  while (values.length < length) values.push(value);
  return values;
}
