import type { BotFiles } from '../../bots/own-bot.ts';
import { playbookOf } from '../../bots/playbooks.ts';
import type { Game } from '../../engine/game.ts';
import { own } from '../../engine/input.ts';
import { inventionsInPlay } from '../../engine/invention.ts';
import type { Rules } from '../../engine/options.ts';
import { readSeats } from '../../engine/seats.ts';
import { playBare } from '../fairness/duel.ts';
import { seatMeasureId } from '../measures.ts';
import type { Schedule } from '../schedule.ts';
import { valueOf } from '../statistics.ts';
import { sumsIn } from '../summary.ts';
import type { Tally } from '../tally.ts';
import type { SeatSettings, Trial } from '../trial.ts';

/** Who plays what. Each bot keeps its seat. */
export interface Table {
  readonly game: Game;
  readonly rules: Rules;
  readonly seats: readonly SeatSettings[];
  readonly bots: readonly string[];
  readonly botFiles?: BotFiles | undefined;
  readonly seed: string;
}

export interface Scores {
  readonly games: number;
  readonly bySeat: readonly number[];
}

/** Setting a game up costs about as much as this many choices. */
const SET_UP_CHOICES = 2;

/** Plays fresh games, and counts their cost by the choices in them, so that no clock is needed. */
export class Bench {
  #games = 0;
  #work = 0;
  #trials = 0;
  /** What one of the latest games cost. */
  #gameCost = 0;
  readonly #allowed: number;
  readonly #onPlayed: (games: number, share: number) => void;

  /** `seconds` are one core's. `onPlayed` hears of all the games so far, and their share of that. */
  constructor(seconds: number, onPlayed: (games: number, share: number) => void = () => {}) {
    this.#allowed = seconds * 1e6;
    this.#onPlayed = onPlayed;
  }

  get games(): number {
    return this.#games;
  }

  /** How many more games would bring the work done to this share of what is allowed. */
  gamesUntil(share: number): number {
    return Math.floor((this.#allowed * share - this.#work) / Math.max(this.#gameCost, 1));
  }

  async play(table: Table, games: number, schedule: Schedule): Promise<Scores> {
    const { rules, seed, ...players } = table;
    const arms = [{ label: 'Head start', rules, seed: `${seed}/${this.#trials++}` }];
    const trial: Trial = { ...players, arms, isBare: true, keepsSeats: true };
    const cost = choiceCostAt(table);
    const workIn = (tally: Tally): number =>
      (sumsIn(trial, tally, 0)('choices').top + tally.rounds * SET_UP_CHOICES) * cost;
    const onTally = (tally: Tally): void =>
      this.#onPlayed(this.#games + tally.rounds, (this.#work + workIn(tally)) / this.#allowed);

    const tally = await playBare(trial, games, { ...schedule, onTally });
    this.#games += tally.rounds;
    this.#work += workIn(tally);
    if (tally.rounds > 0) this.#gameCost = workIn(tally) / tally.rounds;
    const sumsOf = sumsIn(trial, tally, 0);
    const bySeat = table.seats.map((_, seat) => valueOf(sumsOf(seatMeasureId(seat))));
    return { games: tally.rounds, bySeat };
  }
}

/** Whether any inventions or powers are in play. */
export function isInvented({ game, rules, seats }: Table): boolean {
  const setup = { revision: game.revision, rules, seats: readSeats(game, seats) };
  return inventionsInPlay(game, setup).length > 0;
}

/** A bot's file, whose cost is unknown, counts as `normal`. */
function choiceCostAt(table: Table): number {
  const { game, bots } = table;
  const { normal, gentle, hard, invented } = playbookOf(game).choiceCost;
  const least = isInvented(table) ? invented : normal;
  const costs = bots.map((bot) => own({ gentle, hard }, bot) ?? 0);
  return costs.reduce((sum, cost) => sum + Math.max(cost, least), 0) / bots.length;
}
