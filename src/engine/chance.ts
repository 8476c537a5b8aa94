import { must, refuse } from './errors.ts';
import type { Random } from './random.ts';
import { count, listed, quote } from './words.ts';

/** What a random event gave: a card's code or id, a die's number, a coin's side, a seat, a hex. */
export type Outcome = string | number;

export const EVERYONE = -1;
export const NOBODY = -2;

/** Who sees a draw: one seat, EVERYONE or NOBODY. */
export type Witness = number;

/** What a person could throw by hand, to settle an outcome. */
export type Thrown = 'die' | 'coin';

/** Rules get every random outcome from here, so that outcomes can be forced and recorded. */
export interface Chance {
  /** The index of one member of `bag`, each with equal odds. `name` gives its outcome. */
  pick<T>(
    bag: readonly T[],
    name: (member: T) => Outcome,
    seenBy: Witness,
    thrown?: Thrown,
  ): number;
}

const itself = (outcome: Outcome): Outcome => outcome;
const COIN = ['heads', 'tails'] as const;
const DICE = Array.from({ length: 21 }, (_, sides) =>
  Array.from({ length: sides }, (_face, index) => index + 1),
);

/** One of `outcomes`, in the open. List an outcome several times to raise its odds. */
export function oneOf<T extends Outcome>(chance: Chance, outcomes: readonly T[]): T {
  return must(outcomes[chance.pick(outcomes, itself, EVERYONE)]);
}

export function flipsHeads(chance: Chance): boolean {
  return COIN[chance.pick(COIN, itself, EVERYONE, 'coin')] === 'heads';
}

/** Up to 20 sides. */
export function rollDie(chance: Chance, sides: number): number {
  return chance.pick(must(DICE[sides]), itself, EVERYONE, 'die') + 1;
}

/** Takes a member out of a bag, which must not be empty and whose order is not kept. */
export function drawFrom<T>(
  chance: Chance,
  bag: T[],
  name: (member: T) => Outcome,
  seenBy: Witness,
): T {
  const index = chance.pick(bag, name, seenBy);
  const member = must(bag[index]);
  bag[index] = must(bag[bag.length - 1]);
  bag.pop();
  return member;
}

/** Keeps no record: for search and simulation. */
export class RandomChance implements Chance {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  pick(bag: readonly unknown[]): number {
    return this.#random.below(bag.length);
  }
}

/** Gives the forced outcomes, then random ones (an error, without `random`), and notes them all. */
export class RecordedChance implements Chance {
  readonly outcomes: Outcome[] = [];
  readonly #forced: readonly Outcome[];
  readonly #random: Random | null;

  constructor(forced: readonly Outcome[], random: Random | null) {
    this.#forced = forced;
    this.#random = random;
  }

  pick<T>(bag: readonly T[], name: (member: T) => Outcome, seenBy: Witness): number {
    const forced = this.#forced[this.outcomes.length];
    const index = forced === undefined ? this.#roll(bag) : find(forced, bag.map(name), seenBy);
    this.outcomes.push(name(must(bag[index])));
    return index;
  }

  /** Refuses forced outcomes that nothing asked for. */
  finish(): void {
    const spare = this.#forced[this.outcomes.length];
    if (spare === undefined) return;
    const needed = count(this.outcomes.length, 'chance outcome');
    refuse('bad-chance', `This needs ${needed}, so ${quote(spare)} is spare.`);
  }

  #roll(bag: readonly unknown[]): number {
    if (this.#random) return this.#random.below(bag.length);
    return refuse('bad-chance', `Chance outcome ${this.outcomes.length + 1} is missing.`);
  }
}

function find(forced: Outcome, possible: Outcome[], seenBy: Witness): number {
  const wanted = String(forced).toLowerCase();
  const index = possible.findIndex((outcome) => String(outcome).toLowerCase() === wanted);
  if (index >= 0) return index;

  // What is in a face-down pile is a secret, even in an error.
  const distinct = [...new Set(possible)];
  const listable = seenBy === EVERYONE && distinct.length <= 12;
  const help = listable ? ` It can be ${listed(distinct.map(String), 'or')}.` : '';
  return refuse('bad-chance', `The chance outcome ${quote(forced)} is not possible here.${help}`);
}
