import type { Schedule } from '../schedule.ts';
import type { Bench, Table } from './bench.ts';
import type { Probe, Prober, Stage, Steps } from './probe.ts';
import { headStartsAt, meanOver, withHeadStarts, type Side } from './sides.ts';

/** Plays the games that searches ask for, and counts each side's wins. */
export class SideProber {
  /** Whether any games that were asked for went unplayed. */
  wasCutShort = false;
  readonly #sides: readonly Side[];
  readonly #bench: Bench;
  readonly #schedules: Readonly<Record<Stage, Schedule>>;

  constructor(sides: readonly Side[], bench: Bench, schedules: Record<Stage, Schedule>) {
    this.#sides = sides;
    this.#bench = bench;
    this.#schedules = schedules;
  }

  /** For a search at this table, which may have this `part` of all the work. */
  at(table: Table, part = 1): Prober {
    return {
      gamesUntil: (share) => this.#bench.gamesUntil(share * part),
      play: (steps, games, stage) => this.#play(table, steps, games, stage),
    };
  }

  async #play(table: Table, steps: Steps, wanted: number, stage: Stage): Promise<Probe> {
    const seats = withHeadStarts(table.seats, headStartsAt(this.#sides, steps));
    const schedule = this.#schedules[stage];
    const { games, bySeat } = await this.#bench.play({ ...table, seats }, wanted, schedule);
    this.wasCutShort ||= games < wanted;
    // A draw is split among seats, and here it must be split among sides.
    const scores = this.#sides.map((side) => meanOver(side.seats, bySeat));
    const total = scores.reduce((sum, score) => sum + score) || 1;
    return { steps, games, wins: scores.map((score) => (games * score) / total) };
  }
}
