import { must } from '../engine/errors.ts';
import { sameValue, type OptionValue, type Rules } from '../engine/options.ts';
import { createRandom } from '../engine/random.ts';
import { armWith, fullRules, refusalOf, startingValue, trialWith } from './experiment.ts';
import type { TuneExperiment } from './experiment.ts';
import { goalsOf, missOf } from './goals.ts';
import { isSeatSetting } from './settings.ts';
import { addedFlaws } from './spoilers.ts';
import { summaryOf } from './summary.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { checkMatters, valuesOf } from './variations.ts';

/** Each heat gives fewer sets of rules more games: `share` of those that confirm the answer. */
const HEATS = [
  { entrants: 24, share: 0.1 },
  { entrants: 12, share: 0.2 },
  { entrants: 6, share: 0.4 },
];
const FEWEST_GAMES = 10;
/** Tries at a new set of rules for each place in the first heat. */
const DRAWS_A_PLACE = 20;
/** Of rules that do about equally well, those with fewer changes win. */
const COST_OF_A_CHANGE = 0.05;
/** Rules that leave a piece unable to act win only when nothing else comes near the goals. */
const COST_OF_A_FLAW = 2;

interface Axis {
  readonly name: string;
  readonly values: readonly OptionValue[];
  readonly start: OptionValue | undefined;
}

/** The first arm always has the starting rules, so that any other can be set beside them. */
export interface Heat {
  readonly trial: Trial;
  readonly rounds: number;
  /** For each arm, what it changes. */
  readonly entrants: readonly Rules[];
}

/**
 * Successive halving. The first heat is spread over all the values, and each later one is the
 * best so far with the leader's neighbours. It only proposes: its own figures flatter the winner.
 */
export class Search {
  readonly #experiment: TuneExperiment;
  readonly #axes: readonly Axis[];
  readonly #tried = new Set<string>(['{}']);
  /** The changes to the starting rules that are still in the running, best first. */
  #field: Rules[];
  #heat = 0;

  constructor(experiment: TuneExperiment) {
    const { game, vary } = experiment;
    this.#experiment = experiment;
    this.#axes = vary.map((varied) => ({
      name: varied.option,
      values: valuesOf(game, varied),
      start: startingValue(experiment, varied.option) ?? undefined,
    }));
    const names = this.#axes.map(({ name }) => name);
    checkMatters(game, fullRules(experiment, experiment.rules), names);
    this.#axes.forEach((axis) => this.#check(axis));
    this.#field = [{}, ...this.#admit(this.#spread(), must(HEATS[0]).entrants - 1)];
  }

  get best(): Rules {
    return must(this.#field[0]);
  }

  get tried(): number {
    return this.#tried.size;
  }

  /** The most games that the heats still to come can take. */
  get gamesLeft(): number {
    const combinations = this.#axes.reduce((all, { values }) => all * values.length, 1);
    return HEATS.slice(this.#heat).reduce(
      (sum, heat) => sum + (Math.min(heat.entrants, combinations) + 1) * this.#roundsOf(heat.share),
      0,
    );
  }

  /** Null when the search is over. */
  nextHeat(): Heat | null {
    const heat = HEATS[this.#heat];
    if (!heat) return null;
    const terms = { ...this.#experiment, seed: `${this.#experiment.seed}/heat ${this.#heat}` };
    const entrants = [{}, ...this.#field.filter((changes) => Object.keys(changes).length > 0)];
    const arms = entrants.map((changes) => armWith(terms, '', changes));
    return { trial: trialWith(terms, arms), rounds: this.#roundsOf(heat.share), entrants };
  }

  /** Gives the leader's arm. */
  judge({ trial, entrants }: Heat, tally: Tally): number {
    const goals = goalsOf(this.#experiment);
    const judged = entrants.map((changes, arm) => {
      const cost = Object.keys(changes).length * COST_OF_A_CHANGE;
      const harm = addedFlaws(trial, 0, arm).length > 0 ? COST_OF_A_FLAW : 0;
      return { changes, arm, miss: missOf(goals, summaryOf(trial, tally, arm)) + cost + harm };
    });
    this.#field = judged.sort((one, other) => one.miss - other.miss).map(({ changes }) => changes);

    const places = HEATS[++this.#heat]?.entrants;
    if (places !== undefined) {
      const newcomers = this.#admit(this.#neighbours(this.best), places / 2);
      this.#field = [...this.#field.slice(0, places - newcomers.length), ...newcomers];
    }
    return must(judged[0]).arm;
  }

  /** Refuses a seat's setting that no value makes playable, such as that of a missing figure. */
  #check({ name, values }: Axis): void {
    const refusalAt = (value: OptionValue): Error | null =>
      refusalOf(this.#experiment, { [name]: value });
    if (isSeatSetting(name) && values.every(refusalAt)) throw must(refusalAt(must(values[0])));
  }

  #roundsOf(share: number): number {
    return Math.max(Math.ceil(this.#experiment.games * share), FEWEST_GAMES);
  }

  /** Leaves out the values that are the starting ones, so that equal rules have equal changes. */
  #changesBy(valueOf: (axis: Axis) => OptionValue | undefined): Rules {
    const changes = this.#axes.flatMap((axis) => {
      const value = valueOf(axis);
      return value === undefined || sameValue(value, axis.start)
        ? []
        : [[axis.name, value] as const];
    });
    return Object.fromEntries(changes);
  }

  #spread(): Rules[] {
    const random = createRandom(this.#experiment.seed, 'search');
    return Array.from({ length: must(HEATS[0]).entrants * DRAWS_A_PLACE }, () =>
      this.#changesBy(({ values }) => random.pick(values)),
    );
  }

  #neighbours(changes: Rules): Rules[] {
    return this.#axes.flatMap((moved) => {
      const place = moved.values.findIndex(
        (value) => value === (changes[moved.name] ?? moved.start),
      );
      return moved.values
        .filter((_, other) => Math.abs(other - place) === 1)
        .map((value) => this.#changesBy((axis) => (axis === moved ? value : changes[axis.name])));
    });
  }

  /** The first few that are new, and that a game can be set up under. */
  #admit(candidates: readonly Rules[], most: number): Rules[] {
    const admitted: Rules[] = [];
    for (const changes of candidates) {
      const key = JSON.stringify(changes);
      if (admitted.length === most || this.#tried.has(key)) continue;
      if (refusalOf(this.#experiment, changes)) continue;
      this.#tried.add(key);
      admitted.push(changes);
    }
    return admitted;
  }
}
