import { HomebrawlError, must } from '../engine/errors.ts';
import type { OptionValue, Rules } from '../engine/options.ts';
import { createRandom } from '../engine/random.ts';
import { fullRules, trialWith, type TuneExperiment } from './experiment.ts';
import { missOf } from './goals.ts';
import { summaryOf } from './summary.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { checkMatters, valuesOf } from './variations.ts';
import { rulesApart } from './wording.ts';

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

/**
 * Successive halving. The first heat is spread over all the values, and each later one is the
 * best so far with the leader's neighbours. It only proposes: its own figures flatter the winner.
 */
export class Search {
  readonly #experiment: TuneExperiment;
  readonly #start: Rules;
  readonly #axes: readonly (readonly [string, readonly OptionValue[]])[];
  readonly #tried = new Set<string>();
  #field: Rules[];
  #heat = 0;

  constructor(experiment: TuneExperiment) {
    const { game } = experiment;
    this.#experiment = experiment;
    this.#start = fullRules(experiment, experiment.rules);
    this.#axes = experiment.vary.map((varied) => [varied.option, valuesOf(game, varied)]);
    const names = this.#axes.map(([name]) => name);
    checkMatters(game, this.#start, names);
    this.#field = this.#admit([this.#start, ...this.#spread()], must(HEATS[0]).entrants);
  }

  get best(): Rules {
    return this.#field[0] ?? this.#start;
  }

  get tried(): number {
    return this.#tried.size;
  }

  /** The most games that the heats still to come can take. */
  get gamesLeft(): number {
    const combinations = this.#axes.reduce((all, [, values]) => all * values.length, 1) + 1;
    return HEATS.slice(this.#heat).reduce(
      (sum, heat) => sum + Math.min(heat.entrants, combinations) * this.#roundsOf(heat.share),
      0,
    );
  }

  /** Null when the search is over. */
  nextHeat(): { trial: Trial; rounds: number } | null {
    const heat = HEATS[this.#heat];
    if (!heat) return null;
    const seed = `${this.#experiment.seed}/heat ${this.#heat}`;
    const arms = this.#field.map((rules) => ({ label: '', rules }));
    const trial = trialWith({ ...this.#experiment, seed }, arms);
    return { trial, rounds: this.#roundsOf(heat.share) };
  }

  judge(trial: Trial, tally: Tally): void {
    const { game, goals } = this.#experiment;
    const judged = this.#field.map((rules, arm) => {
      const changes = Object.keys(rulesApart(rules, this.#start)).length;
      const miss = missOf(game, goals, summaryOf(trial, tally, arm));
      return { rules, miss: miss + changes * COST_OF_A_CHANGE };
    });
    this.#field = judged.sort((one, other) => one.miss - other.miss).map(({ rules }) => rules);

    const places = HEATS[++this.#heat]?.entrants;
    if (places === undefined) return;
    const newcomers = this.#admit(this.#neighbours(this.best), places / 2);
    this.#field = [...this.#field.slice(0, places - newcomers.length), ...newcomers];
  }

  #roundsOf(share: number): number {
    return Math.max(Math.ceil(this.#experiment.games * share), FEWEST_GAMES);
  }

  #spread(): Rules[] {
    const random = createRandom(this.#experiment.seed, 'search');
    return Array.from({ length: must(HEATS[0]).entrants * DRAWS_A_PLACE }, () => ({
      ...this.#start,
      ...Object.fromEntries(this.#axes.map(([name, values]) => [name, random.pick(values)])),
    }));
  }

  #neighbours(rules: Rules): Rules[] {
    return this.#axes.flatMap(([name, values]) => {
      const place = values.indexOf(must(rules[name]));
      const beside = values.filter((_, other) => Math.abs(other - place) === 1);
      return beside.map((value) => ({ ...rules, [name]: value }));
    });
  }

  /** The first few that are new, and that a game can be set up under. */
  #admit(candidates: readonly Rules[], most: number): Rules[] {
    const admitted: Rules[] = [];
    for (const rules of candidates) {
      const key = JSON.stringify(rules);
      if (admitted.length === most || this.#tried.has(key) || !this.#isPlayable(rules)) continue;
      this.#tried.add(key);
      admitted.push(rules);
    }
    return admitted;
  }

  #isPlayable(rules: Rules): boolean {
    try {
      trialWith(this.#experiment, [{ label: '', rules }]);
      return true;
    } catch (error) {
      if (error instanceof HomebrawlError) return false;
      throw error;
    }
  }
}
