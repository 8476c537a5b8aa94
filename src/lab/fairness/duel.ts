import type { BotFiles } from '../../bots/own-bot.ts';
import { must } from '../../engine/errors.ts';
import type { Game, Seat } from '../../engine/game.ts';
import { inventionsIn, withInventions, type Invention } from '../../engine/invention.ts';
import type { Rules } from '../../engine/options.ts';
import { vocabularyOf } from '../../inventions/inventive-game.ts';
import { treeOf } from '../../inventions/read.ts';
import { fullRules, trialWith } from '../experiment.ts';
import { seatMeasureId } from '../measures.ts';
import { FailedGame, playTrial, type Schedule } from '../schedule.ts';
import { differenceOf, type Estimate } from '../statistics.ts';
import { sumsIn } from '../summary.ts';
import type { Sums } from '../sums.ts';
import { addTally, emptyTally, type Tally } from '../tally.ts';
import type { Arm, SeatSettings, Trial } from '../trial.ts';
import { usageOf, type Usage } from '../usage.ts';

/** What every measurement of one question shares. */
export interface Table {
  readonly game: Game;
  /** Without the invention. */
  readonly rules: Rules;
  readonly bots: readonly string[];
  readonly botFiles?: BotFiles;
  readonly seats: readonly SeatSettings[];
  readonly games: number;
  readonly seed: string;
}

/** The rules with one more invention. A power goes to one toy of `seat`, and anything else to all of it. */
export function armWith(table: Table, invention: Invention, seat?: Seat): Omit<Arm, 'seed'> {
  const { game, rules } = table;
  const held = { ...invention, heldBy: seat === undefined ? undefined : [{ seat }] };
  const isLent = seat !== undefined && isToyPower(game, invention);
  return {
    label: invention.name,
    rules: fullRules(table, withInventions(rules, [...inventionsIn(rules), held])),
    ...(isLent && { lent: { id: invention.id, seat } }),
  };
}

export function isToyPower(game: Game, invention: Invention): boolean {
  const vocabulary = must(vocabularyOf(game));
  const { isPower } = treeOf(vocabulary, invention).holder.word;
  return isPower === true && game.brings !== 'hero' && vocabulary.piece?.toyOf !== undefined;
}

export function bareTrial(table: Table, arms: readonly Omit<Arm, 'seed'>[]): Trial {
  return { ...trialWith(table, arms), isBare: true };
}

/** Any error ends the run, since a verdict that left games out would be unfair. */
export async function playBare(trial: Trial, rounds: number, schedule: Schedule): Promise<Tally> {
  const tally = await playTrial(trial, rounds, schedule);
  const [failure] = tally.failures;
  if (failure) throw new FailedGame(failure);
  return tally;
}

/** A side that has an invention against one that has not, on the same deals from both seats. */
export class Duel {
  readonly table: Table;
  readonly #trials: readonly Trial[];
  readonly #inventions: readonly Invention[];
  readonly #tally: Tally;
  #stage = 0;

  /** Several take equal turns, and give their average. */
  constructor(table: Table, inventions: readonly Invention[]) {
    this.table = table;
    this.#inventions = inventions;
    this.#trials = inventions.map((one) =>
      bareTrial(table, [armWith(table, one, 0), armWith(table, one, 1)]),
    );
    this.#tally = emptyTally(must(this.#trials[0]));
  }

  get games(): number {
    return 2 * this.#tally.rounds;
  }

  get usage(): Usage {
    const { id } = must(this.#inventions[0]);
    const usages = this.#tally.arms.map((arm) => usageOf(arm.usages, id));
    const total = (what: 'offered' | 'used'): number =>
      usages.reduce((sum, usage) => sum + usage[what], 0);
    return { id, offered: total('offered'), used: total('used') };
  }

  /** Plays fresh deals, until there are at least this many games. */
  async playTo(games: number, schedule: Schedule): Promise<void> {
    const rounds = Math.ceil((games - this.games) / 2 / this.#trials.length);
    const stage = this.#stage++;
    const tallies = this.#trials.map((trial, place) => {
      const arms = trial.arms.map((arm) => ({ ...arm, seed: `${arm.seed}/${stage}/${place}` }));
      return playBare({ ...trial, arms }, rounds, schedule);
    });
    for (const tally of await Promise.all(tallies)) addTally(this.#tally, tally);
  }

  /** What having it adds to a side's score. The interval allows for being looked at `looks` times. */
  edge(looks: number): Estimate {
    if (this.games === 0) return { value: 0, interval: [-1, 1] };
    const trial = must(this.#trials[0]);
    const firstSeat = (arm: number): Sums => sumsIn(trial, this.#tally, arm)(seatMeasureId(0));
    // From having it to facing it, the first seat loses its own edge and its part of the rival's.
    const { value, interval } = differenceOf(firstSeat(0), firstSeat(1), looks);
    const scale = (1 - trial.seats.length) / trial.seats.length;
    return { value: value * scale || 0, interval: [interval[1] * scale, interval[0] * scale] };
  }
}
